#include "playfields/panels/field_run_bar.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>
#include <algorithm>
#include <array>

#include "core/arena/seasons.h"
#include "core/history/pacer.h"
#include "playfields/dialogs/run_to_dialog.h"
#include "playfields/playfield_document.h"
#include "playfields/transport.h"
#include "ui/actions.h"
#include "ui/controls.h"
#include "ui/text.h"
#include "ui/theme.h"

namespace robugs {
namespace {

constexpr std::array<double, 11> kSpeedNotches{1, 2, 4, 8, 15, 30, 60, 120, 250, 1000, kFlatOut};

}  // namespace

FieldRunBar::FieldRunBar(PlayfieldDocument& document, QWidget* owner)
    : document_(document), speed_(new QSlider(Qt::Horizontal)) {
    makeActions(owner);
    QBoxLayout* row = makeRow(this, 2, {6, 3, 10, 3});
    QToolButton* runButton = makePanelButton(run_);
    runButton->setAutoRaise(false);
    runButton->setFixedWidth(44);
    row->addWidget(runButton);
    row->addWidget(makePanelButton(step_));
    // It gives way in the narrowest panes, where the menu still has it.
    QToolButton* runToButton = makePanelButton(runTo_);
    runToButton->setMaximumWidth(runToButton->minimumWidth());
    runToButton->setMinimumWidth(0);
    runToButton->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row->addWidget(runToButton, 100);
    row->addWidget(makePanelButton(reset_));
    row->addSpacing(8);

    speed_->setObjectName("speed");
    speed_->setAccessibleName(tr("Speed"));
    speed_->setToolTip(tr("How fast the world runs. The speed never changes what happens."));
    speed_->setRange(0, static_cast<int>(kSpeedNotches.size()) - 1);
    speed_->setPageStep(1);
    speed_->setFocusPolicy(Qt::TabFocus);
    speed_->setMinimumWidth(80);
    speed_->setMaximumWidth(170);
    speedCaption_ = makeFaintLabel({});
    speedCaption_->setAlignment(Qt::AlignHCenter);
    speedCaption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* speedColumn = new QVBoxLayout;
    speedColumn->setSpacing(0);
    speedColumn->addWidget(speed_);
    speedColumn->addWidget(speedCaption_);
    row->addLayout(speedColumn, 100);
    row->addStretch(1);

    season_ =
        addReadout("season", tr("season"), tr("Food grows with the seasons. The options have the length of a year."),
                   tr("summer") + "00");
    tick_ = addReadout("tick", tr("tick"), tr("How many ticks this world has lived."), "000,000,000");
    population_ = addReadout("population", tr("robugs"), tr("How many robugs are alive."), "0,000,000");
    ticksPerSecond_ =
        addReadout("ticksPerSecond", tr("ticks/s"), tr("How fast the world is really running."), "0,000,000");

    connect(speed_, &QSlider::valueChanged, this,
            [this](int notch) { document_.transport().setSpeed(kSpeedNotches[notch]); });
    connect(&document.transport(), &Transport::paceChanged, this, &FieldRunBar::followPace);
    connect(&document, &PlayfieldDocument::frameChanged, this, &FieldRunBar::followFrame);
    followPace();
    followFrame();
}

void FieldRunBar::makeActions(QWidget* owner) {
    run_ = makeAction(owner,
                      {"playfield.run", tr("Run or Pause"), tr("Starts or stops the world. So does a tap of Space."),
                       "field-run", Qt::Key_F5},
                      [this] { document_.transport().runOrPause(); });
    step_ = makeAction(owner, {"playfield.step", tr("&Step"), tr("Makes one tick."), "field-step", Qt::Key_F6},
                       [this] { document_.transport().step(); });
    runTo_ = makeAction(owner,
                        {"playfield.runTo", tr("Run to &Tick…"), tr("Runs flat out to a tick, and pauses there."),
                         "field-run-to", Qt::CTRL | Qt::Key_G},
                        [this] { askForTick(); });
    reset_ = makeAction(owner,
                        {"playfield.reset", tr("R&eset"), tr("Goes back to where the run began. Undo returns here."),
                         "field-reset", Qt::SHIFT | Qt::Key_F5},
                        [this] { document_.transport().reset(); });
    QAction* slower =
        makeAction(owner, {"playfield.slower", tr("S&lower"), tr("Runs one notch slower."), {}, Qt::Key_BracketLeft},
                   [this] { speed_->triggerAction(QSlider::SliderSingleStepSub); });
    QAction* faster =
        makeAction(owner, {"playfield.faster", tr("&Faster"), tr("Runs one notch faster."), {}, Qt::Key_BracketRight},
                   [this] { speed_->triggerAction(QSlider::SliderSingleStepAdd); });
    actions_ = {run_, step_, runTo_, reset_, slower, faster};
}

QLabel* FieldRunBar::addReadout(const QString& name, const QString& caption, const QString& tip,
                                const QString& widest) {
    QLabel* value = makeStrongLabel();
    value->setObjectName(name);
    // With a fixed size, a new number does not lay out the whole window again.
    value->setFixedSize(value->fontMetrics().horizontalAdvance(widest) + 2, value->fontMetrics().height());
    auto* readout = new QWidget;
    QBoxLayout* column = makeColumn(readout, 0, {10, 0, 0, 0});
    for (QLabel* label : {value, makeFaintLabel(caption)}) {
        label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        label->setToolTip(tip);
        column->addWidget(label, 0, Qt::AlignRight);
    }
    layout()->addWidget(readout);
    return value;
}

void FieldRunBar::askForTick() {
    document_.transport().pause();
    auto* question = new RunToDialog(document_, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->open();
}

void FieldRunBar::followPace() {
    run_->setText(document_.transport().isRunning() ? tr("&Pause") : tr("&Run"));
    run_->setIcon(themedIcon(document_.transport().isRunning() ? "field-pause" : "field-run"));
    const double speed = document_.transport().speed();
    const QSignalBlocker quiet(speed_);
    speed_->setValue(
        static_cast<int>(std::lower_bound(kSpeedNotches.begin(), kSpeedNotches.end(), speed) - kSpeedNotches.begin()));
    speedCaption_->setText(speed == kFlatOut ? tr("flat out") : tr("%1 a second").arg(locale().toString(speed)));
}

void FieldRunBar::followFrame() {
    const Frame& frame = document_.frame();
    reset_->setEnabled(frame.history.canReset);
    const Rules& rules = frame.playfield->rules;
    season_->parentWidget()->setVisible(rules.seasonPeriod != 0);
    if (rules.seasonPeriod != 0)
        season_->setText(translated(kSeasonWords[timeOfYear(rules, frame.playfield->tick) / kStepsOfSeason]));
    tick_->setText(groupedNumber(frame.playfield->tick));
    population_->setText(groupedNumber(frame.playfield->robugs.size()));
    const double rate = frame.ticksPerSecond;
    ticksPerSecond_->setText(rate == 0 ? QStringLiteral("–") : groupedNumber(std::max<qint64>(1, qRound64(rate))));
}

}  // namespace robugs
