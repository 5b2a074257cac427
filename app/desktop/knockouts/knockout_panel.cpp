#include "app/desktop/knockouts/knockout_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QSpinBox>

#include "app/desktop/knockouts/knockout_legend.h"
#include "app/desktop/knockouts/knockout_words.h"
#include "app/desktop/live/live_circuit.h"
#include "app/desktop/workbench.h"
#include "circuits/circuit_editor.h"
#include "core/analysis/nodes.h"
#include "core/breeding/settings.h"
#include "core/trials/audition.h"
#include "lab/breeding/breed_form.h"
#include "ui/actions.h"
#include "ui/background_job.h"
#include "ui/controls.h"
#include "ui/elided_text.h"
#include "ui/text.h"
#include "ui/work_outcome.h"

namespace robugs {
namespace {

constexpr int kUsualKnockoutSeeds = 8;
constexpr int kMostKnockoutTicks = 1'000'000;

/// Places, labels and notes do not count.
bool isWiredAlike(const Circuit& a, const Circuit& b) {
    const auto wiring = [](const auto& named) {
        return std::tie(named.first, named.second.kind, named.second.facing, named.second.inputs, named.second.chip,
                        named.second.pin, named.second.width, named.second.inverted);
    };
    return std::ranges::equal(a.parts, b.parts, {}, wiring, wiring) &&
           std::ranges::equal(a.chips, b.chips, [](const auto& one, const auto& other) {
               return one.first == other.first && isWiredAlike(*one.second, *other.second);
           });
}

QComboBox* makeKnockoutChoice(const QString& name, const QString& title, const QString& tip) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setToolTip(tip);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(4);
    return box;
}

}  // namespace

KnockoutPanel::KnockoutPanel(CircuitEditor& editor, const Workbench& workbench)
    : editor_(editor),
      workbench_(workbench),
      playfield_(makeKnockoutChoice("knockouts.playfield", tr("Playfield"),
                                    tr("Where it is tried. The runs start from a copy of this playfield as it is."))),
      goal_(makeKnockoutChoice("knockouts.goal", tr("Goal"),
                               tr("What is counted of the tried robugs and their descendants."))),
      ticks_(makeSpinBox("knockouts.ticks", tr("How long each run is."), 1, kMostKnockoutTicks, 1)),
      seeds_(makeSpinBox("knockouts.seeds", tr("Runs for each part. More tell a small effect from luck."), 2,
                         kMaxBreedSeeds, kUsualKnockoutSeeds)),
      run_(makeButton("knockouts.run", tr("Run"), tr("Try the circuit without each of its parts in turn."))),
      summary_(makeParagraph("knockouts.summary")),
      legend_(new KnockoutLegend),
      part_(new ElidedText(1)) {
    for (std::size_t goal = 0; goal < kBreedGoalWords.size(); ++goal)
        goal_->addItem(BreedForm::nameOf(static_cast<Goal>(goal)));
    ticks_->setAccessibleName(tr("Ticks"));
    ticks_->setSuffix(tr(" ticks"));
    seeds_->setAccessibleName(tr("Seeds"));
    seeds_->setSuffix(tr(" seeds"));
    part_->setObjectName("knockouts.part");
    QBoxLayout* row = makeRow(nullptr, 4);
    for (QWidget* choice : {playfield_, goal_}) row->addWidget(choice, 1);
    for (QWidget* control : std::array<QWidget*, 3>{ticks_, seeds_, run_}) row->addWidget(control);
    QBoxLayout* column = makeColumn(this, 3, {10, 6, 10, 2});
    column->addLayout(row);
    for (QWidget* line : std::array<QWidget*, 3>{summary_, legend_, part_}) column->addWidget(line);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);

    QAction* action =
        makeToggle(&editor, {"circuit.knockouts", tr("&Knockouts"),
                             tr("Try it on a playfield without each part in turn, and show which parts matter."),
                             "circuit-knockouts", Qt::CTRL | Qt::Key_K});
    editor.addUnderstanding(action, this);
    hide();
    connect(action, &QAction::toggled, this, &KnockoutPanel::setOpen);
    connect(run_, &QPushButton::clicked, this, &KnockoutPanel::run);
    connect(playfield_, &QComboBox::activated, this, [this](int chosen) {
        home_ = offered_.value(chosen);
        suggestAim();
    });
    connect(&workbench, &Workbench::changed, this, &KnockoutPanel::offerPlayfields);
    connect(editor.circuitDocument().get(), &CircuitDocument::circuitChanged, this, &KnockoutPanel::present);
    connect(&editor, &Editor::commandsChanged, this, &KnockoutPanel::describeSelection);
    if (const auto* live = qobject_cast<LiveCircuit*>(editor.document().get())) home_ = live->world();
}

void KnockoutPanel::setHome(PlayfieldDocument* world) {
    home_ = world;
}

PlayfieldDocument* KnockoutPanel::home() const {
    return home_;
}

void KnockoutPanel::setOpen(bool isOpen) {
    setVisible(isOpen);
    offerPlayfields();
    if (isOpen && (worths_.empty() || !isWiredAlike(*tried_, editor_.circuitDocument()->circuit()))) run();
    present();
}

void KnockoutPanel::offerPlayfields() {
    if (isHidden()) return;
    QList<QPointer<PlayfieldDocument>> open;
    for (const Editor* editor : workbench_.editors()) {
        auto* world = qobject_cast<PlayfieldDocument*>(editor->document().get());
        if (world == nullptr || open.contains(world)) continue;
        open << world;
        if (home_ == nullptr && editor->isVisible()) home_ = world;
    }
    if (!open.contains(home_)) home_ = open.value(0);
    if (std::exchange(offered_, open) != open) {
        playfield_->clear();
        for (const PlayfieldDocument* world : open) playfield_->addItem(world->title());
        playfield_->setCurrentIndex(static_cast<int>(open.indexOf(home_)));
    }
    run_->setEnabled(home_ != nullptr);
    suggestAim();
}

void KnockoutPanel::suggestAim() {
    if (std::exchange(aimedAt_, home_) == home_ || home_ == nullptr) return;
    const Aim aim = usualAim(home_->playfield(), Design(editor_.circuitDocument()->circuit()));
    goal_->setCurrentIndex(static_cast<int>(aim.goal));
    ticks_->setValue(static_cast<int>(aim.ticks));
}

KnockoutSettings KnockoutPanel::settings() const {
    KnockoutSettings settings{.goal = static_cast<Goal>(goal_->currentIndex()),
                              .ticks = static_cast<std::uint64_t>(ticks_->value()),
                              .seeds = seeds_->value()};
    // A live robug is tried in its own team and chassis.
    const auto* live = qobject_cast<LiveCircuit*>(editor_.document().get());
    if (live != nullptr && live->world() == home_)
        if (const Robug* robug = home_->index().findRobug(live->robug())) settings.place = robug->design;
    return settings;
}

void KnockoutPanel::run() {
    editor_.cancelGesture();
    worths_.clear();
    tried_ = editor_.circuitDocument()->sharedCircuit();
    outcome_ = tr("Open a playfield to try this circuit on, and press Run.");
    if (home_ != nullptr) {
        const WorkOutcome outcome = outcomeOf([this] {
            const KnockoutSettings asked = settings();
            const std::shared_ptr<const Playfield> start = home_->sharedPlayfield();
            const Knockouts result = computeInBackground(
                &editor_, tr("Trying the circuit without each of its parts…"), [&](const Progress& progress) {
                    return knockOutEach(*start, makeDesign(*tried_), asked, 0, progress);
                });
            worths_ = KnockoutWords::worths(result);
            outcome_ = KnockoutWords::summary(result, asked.goal, start->tick);
        });
        if (!outcome.isDone)
            outcome_ = outcome.hasFailed() ? tr("It cannot be tried: %1.").arg(outcome.cause)
                                           : tr("Cancelled. Fewer ticks or seeds take less time.");
    }
    present();
}

void KnockoutPanel::present() {
    const bool isCurrent = !isHidden() && tried_ && isWiredAlike(*tried_, editor_.circuitDocument()->circuit());
    editor_.showWorths(isCurrent ? worths_ : PartWorths());
    summary_->setText(isCurrent || worths_.empty() ? outcome_ : tr("The circuit has changed. Press Run to try it."));
    for (QWidget* line : std::array<QWidget*, 2>{legend_, part_}) line->setVisible(isCurrent && !worths_.empty());
    describeSelection();
}

void KnockoutPanel::describeSelection() {
    if (isHidden()) return;
    const auto worth = worths_.find(editor_.selectedPart());
    part_->setForegroundRole(worth == worths_.end() ? QPalette::PlaceholderText : QPalette::WindowText);
    part_->setFullText(worth == worths_.end()
                           ? tr("Point at a part, or select it, for its score.")
                           : tr("%1. %2").arg(toQString(captionOf(editor_.circuitDocument()->circuit(), worth->first)),
                                              worth->second.account));
}

}  // namespace robugs
