#include "playfields/panels/timeline_bar.h"

#include <QApplication>
#include <QBoxLayout>
#include <QInputDialog>
#include <QMenu>
#include <QSettings>
#include <QSpinBox>
#include <QToolButton>

#include "playfields/panels/timeline_track.h"
#include "playfields/playfield_document.h"
#include "playfields/transport.h"
#include "playfields/view/field_camera.h"
#include "ui/actions.h"
#include "ui/controls.h"
#include "ui/dialogs.h"
#include "ui/text.h"
#include "ui/theme.h"

namespace robugs {
namespace {

constexpr auto kTimelineBudgetKey = "timelineMebibytes";
constexpr int kMostTimelineMebibytes = 65'536;
constexpr std::size_t kMebibyte = 1 << 20;

int storedTimelineMebibytes() {
    const int stored = QSettings().value(kTimelineBudgetKey).toInt();
    return stored >= 1 && stored <= kMostTimelineMebibytes ? stored : int{kDefaultTimelineBytes / kMebibyte};
}

}  // namespace

TimelineBar::TimelineBar(PlayfieldDocument& document, const FieldCamera& camera, QWidget* owner)
    : document_(document), camera_(camera) {
    makeActions(owner);
    QToolButton* options = makePanelButton(nullptr);
    options->setIcon(themedIcon("time-options"));
    options->setAccessibleName(tr("Timeline options"));
    options->setToolTip(tr("When to pause, and how much memory the timeline may take."));
    options->setPopupMode(QToolButton::InstantPopup);
    options->setMenu(new QMenu(options));
    options->menu()->setToolTipsVisible(true);
    options->menu()->addActions({pauseOnDeath_, pauseOnBirth_, memory_});
    newestButton_ = makePanelButton(newest_);
    cancelButton_ = makePanelButton(cancel_);

    QBoxLayout* row = makeRow(this, 2, {6, 3, 6, 0});
    row->addWidget(makePanelButton(stepBack_));
    row->addWidget(new TimelineTrack(document), 1);
    row->addWidget(newestButton_);
    row->addWidget(cancelButton_);
    row->addWidget(options);

    connect(&document, &PlayfieldDocument::frameChanged, this, &TimelineBar::followDocument);
    connect(&document.transport(), &Transport::seekProgressChanged, this, &TimelineBar::followDocument);
    connect(&camera, &FieldCamera::trackedChanged, this, &TimelineBar::sendPauseConditions);
    followDocument();
    applyBudget();
}

void TimelineBar::makeActions(QWidget* owner) {
    stepBack_ = makeAction(
        owner, {"playfield.stepBack", tr("Step &Back"), tr("Goes back one tick."), "time-back", Qt::SHIFT | Qt::Key_F6},
        [this] { document_.transport().stepBack(); });
    oldest_ = makeAction(owner,
                         {"playfield.oldest",
                          tr("Go to &Oldest Tick"),
                          tr("Goes to the start of the timeline."),
                          {},
                          Qt::CTRL | Qt::Key_Home},
                         [this] { document_.transport().seek(document_.frame().timeline.oldestTick); });
    newest_ = makeAction(owner,
                         {"playfield.newest", tr("Go to &Newest Tick"), tr("Goes to the end of the timeline."),
                          "time-newest", Qt::CTRL | Qt::Key_End},
                         [this] { document_.transport().seek(document_.frame().timeline.newestTick); });
    cancel_ = makeAction(owner,
                         {"playfield.cancelSeek", tr("Stop Here"),
                          tr("Gives up going to another tick, and stays at this one."), "view-close", Qt::Key_Escape},
                         [this] {
                             document_.transport().cancelSeek();
                             document_.transport().pause();
                         });
    pauseOnDeath_ =
        makeToggle(owner,
                   {"playfield.pauseOnDeath", tr("Pause When Tracked Robug &Dies"),
                    tr("Pauses at the very tick when the robug that this view tracks is killed or starves.")},
                   [this] { sendPauseConditions(); });
    pauseOnBirth_ = makeToggle(owner,
                               {"playfield.pauseOnBirth", tr("Pause When Tracked Robug &Gives Birth"),
                                tr("Pauses at the very tick when the robug that this view tracks has a child.")},
                               [this] { sendPauseConditions(); });
    memory_ = makeAction(
        owner, {"playfield.memory", tr("Timeline &Memory…"), tr("Sets how much memory each timeline may take.")},
        [this] { askForBudget(); });
    actions_ = {stepBack_, oldest_, newest_, pauseOnDeath_, pauseOnBirth_, memory_};
}

void TimelineBar::followDocument() {
    const Frame& frame = document_.frame();
    const bool isSeeking = document_.transport().seekProgress() || frame.goal;
    stepBack_->setEnabled(frame.playfield->tick > frame.timeline.oldestTick);
    oldest_->setEnabled(stepBack_->isEnabled());
    newest_->setEnabled(frame.playfield->tick < frame.timeline.newestTick);
    cancel_->setEnabled(isSeeking);
    newestButton_->setHidden(isSeeking);
    cancelButton_->setHidden(!isSeeking);
}

void TimelineBar::sendPauseConditions() {
    std::vector<PauseCondition> conditions;
    if (const RobugId robug = camera_.tracked(); robug != 0) {
        if (pauseOnDeath_->isChecked()) conditions.push_back({PauseCondition::Kind::Dies, robug});
        if (pauseOnBirth_->isChecked()) conditions.push_back({PauseCondition::Kind::GivesBirth, robug});
    }
    document_.transport().setPauseConditions(this, std::move(conditions));
}

void TimelineBar::askForBudget() {
    auto* question = new QInputDialog(this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setWindowTitle(tr("Timeline Memory"));
    question->setLabelText(tr("Memory for each playfield’s timeline, in MiB.\nWith less, going far back takes longer.\n"
                              "This one takes %1 MiB now.")
                               .arg(groupedNumber((document_.frame().timeline.bytes + kMebibyte - 1) / kMebibyte)));
    question->setIntRange(1, kMostTimelineMebibytes);
    question->setIntStep(64);
    question->setIntValue(storedTimelineMebibytes());
    connect(question, &QInputDialog::intValueSelected, this, [](int mebibytes) {
        QSettings().setValue(kTimelineBudgetKey, mebibytes);
        for (QWidget* widget : QApplication::allWidgets())
            if (auto* bar = qobject_cast<TimelineBar*>(widget)) bar->applyBudget();
    });
    question->open();  // which makes its controls
    explainStandardButtons(*question);
    question->findChild<QSpinBox*>()->setToolTip(tr("The most memory for one timeline, in MiB."));
}

void TimelineBar::applyBudget() {
    document_.transport().setTimelineBudget(storedTimelineMebibytes() * kMebibyte);
}

}  // namespace robugs
