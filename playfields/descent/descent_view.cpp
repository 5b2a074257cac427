#include "playfields/descent/descent_view.h"

#include <QProgressBar>
#include <QPushButton>
#include <QStackedLayout>
#include <QToolButton>

#include "core/descent/descent_words.h"
#include "core/history/field_index.h"
#include "playfields/descent/descent_table.h"
#include "playfields/playfield_editor.h"
#include "playfields/species/species_watch.h"
#include "playfields/transport.h"
#include "ui/actions.h"
#include "ui/controls.h"
#include "ui/elided_text.h"
#include "ui/export.h"
#include "ui/text.h"

namespace robugs {
namespace {

/// In a larger world the trials take minutes and much memory, so they wait to be asked for.
constexpr std::size_t kMostRobugsTriedUnasked = 20'000;

}  // namespace

DescentView::DescentView(SpeciesWatch& watch)
    : watch_(watch),
      pages_(new QStackedLayout(this)),
      table_(new DescentTable),
      title_(new ElidedText(1)),
      tally_(new ElidedText(2)),
      progress_(makeThinProgress(tr("Trials"), tr("How many of the steps have been tried."))),
      trials_(makeButton("descentTrials", {}, tr("Tries each mutant against its parent, to see what it was worth."))),
      invitation_(makeParagraph("descentInvitation")),
      export_(makeAction(this, {"descent.export", tr("Export"), tr("Saves every step as a CSV table."), "file-export"},
                         [this] { exportTable(); })),
      circuit_(makeAction(table_,
                          {"descent.circuit", tr("Open Circuit"),
                           tr("Opens a copy of this step's circuit, with the mutation marked."), "field-circuitry"},
                          [this] {
                              pickChosen();
                              Q_EMIT circuitWanted();
                          })),
      tick_(makeAction(
          table_,
          {"descent.tick", tr("Go to Its Birth"), tr("Goes back to the tick at which this step arose."), "time-back"},
          [this] { goToChosen(); })),
      compete_(makeAction(
          table_,
          {"descent.compete", tr("Compete…"),
           tr("Lets the end of this line compete with the chosen step, or else with the founder."), "species-compete"},
          [this] { compete(); })) {
    pages_->addWidget(makeInvitation());
    pages_->addWidget(makeLine());
    setFocusProxy(table_);
    table_->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(table_, &DescentTable::stepChosen, this, &DescentView::pickChosen);
    connect(table_, &DescentTable::circuitWanted, circuit_, &QAction::trigger);
    connect(table_, &DescentTable::tickWanted, this, &DescentView::goToChosen);
    connect(trials_, &QPushButton::clicked, this, &DescentView::startOrStop);
    connect(&watch, &SpeciesWatch::pickedChanged, this, &DescentView::followPick);
    connect(&watch, &SpeciesWatch::surveyed, this, &DescentView::followTimeline);
    tracePicked();
}

QWidget* DescentView::makeInvitation() {
    auto* page = new QWidget;
    QPushButton* commonest = makeButton("descentCommonest", tr("Trace the Commonest"),
                                        tr("Shows the line of the circuit that most robugs have now."));
    connect(commonest, &QPushButton::clicked, this, &DescentView::pickCommonest);
    invitation_->setAlignment(Qt::AlignCenter);
    invitation_->setForegroundRole(QPalette::PlaceholderText);
    QBoxLayout* column = makeColumn(page, 8, {12, 4, 12, 4});
    column->addStretch();
    column->addWidget(invitation_);
    column->addWidget(commonest, 0, Qt::AlignHCenter);
    column->addStretch();
    return page;
}

QWidget* DescentView::makeLine() {
    title_->setObjectName("descentTitle");
    tally_->setObjectName("descentTally");
    QFont bold = title_->font();
    bold.setBold(true);
    title_->setFont(bold);
    tally_->setForegroundRole(QPalette::PlaceholderText);
    QBoxLayout* texts = makeColumn(nullptr);
    texts->addWidget(title_);
    texts->addWidget(tally_);
    QBoxLayout* heading = makeRow(nullptr, 6, {10, 4, 6, 2});
    heading->addLayout(texts, 1);
    heading->addWidget(trials_);
    heading->addWidget(makePanelButton(compete_));
    auto* page = new QWidget;
    QBoxLayout* column = makeColumn(page);
    column->addLayout(heading);
    column->addWidget(progress_);
    column->addWidget(table_, 1);
    return page;
}

void DescentView::tracePicked() {
    followed_ = watch_.picked();
    const auto place = watch_.pickedPlace();
    const Descent& shown = table_->descent();
    if (place && !shown.empty() && shown.back().record->origin() == followed_->origin() &&
        plan_.playfield == watch_.document().frame().playfield)
        return;
    job_.reset();
    resumesWhenShown_ = false;
    table_->setDescent({});
    pages_->setCurrentIndex(place ? 1 : 0);
    export_->setEnabled(false);
    if (!place) {
        plan_ = {};
        invitation_->setText(followed_ ? tr("That species is not in the family tree at this tick.")
                                       : tr("Select a robug, or pick a species, to see every mutation that led to it "
                                            "and what each was worth."));
        return;
    }
    if (plan_.playfield != watch_.document().frame().playfield)
        plan_ = {.playfield = watch_.document().frame().playfield};
    plan_.tree = watch_.tree();
    plan_.place = *place;
    startJob(plan_.playfield->robugs.size() <= kMostRobugsTriedUnasked);
}

void DescentView::showEvent(QShowEvent* /*event*/) {
    followPick();
    if (std::exchange(resumesWhenShown_, false)) startJob(plan_.tries);
}

void DescentView::hideEvent(QHideEvent* /*event*/) {
    if (!isWorking()) return;
    resumesWhenShown_ = true;
    job_.reset();
}

void DescentView::followPick() {
    if (isVisible() && watch_.picked() != followed_) tracePicked();
}

void DescentView::pickChosen() {
    if (const SpeciesRecordPtr chosen = table_->chosen()) watch_.pick(followed_ = chosen);
    followTimeline();
}

void DescentView::pickCommonest() {
    const Frame& frame = watch_.document().frame();
    if (const KeyedDesign* commonest = commonestDesign(frame.playfield->designs, frame.index->headcount()))
        watch_.pickDesign(*commonest);
    else
        invitation_->setText(tr("There is no robug on the field."));
}

void DescentView::startJob(bool tries) {
    plan_.tries = tries;
    job_ = std::make_unique<DescentJob>(plan_);
    connect(job_.get(), &LiveJob::changed, this, &DescentView::followJob);
    followJob();
}

void DescentView::startOrStop() {
    if (isWorking())
        job_->setState(LiveJob::State::Ended);
    else
        startJob(true);
}

void DescentView::followJob() {
    if (!job_->descent().empty()) table_->setDescent(job_->descent());
    const Descent& descent = table_->descent();
    int tried = 0;
    for (const DescentStep& step : descent) {
        if (step.worth) plan_.known[step.record->origin()] = *step.worth;
        tried += step.worth ? 1 : 0;
    }
    const auto untried = static_cast<int>(std::ranges::count_if(descent, &DescentStep::awaitsTrial));
    progress_->setRange(0, tried + untried);
    progress_->setValue(tried);
    progress_->setVisible(isWorking());
    trials_->setText(isWorking() ? tr("Stop") : tr("Run Trials"));
    trials_->setVisible(isWorking() || untried > 0 || descent.empty());
    export_->setEnabled(!descent.empty());

    const SpeciesRecord& last = plan_.tree[plan_.place];
    const QString name = toQString(last.name);
    title_->setFullText(last.mutations == 0   ? name
                        : last.mutations == 1 ? tr("One step to %1").arg(name)
                                              : tr("%L1 steps to %2").arg(last.mutations).arg(name));
    tally_->setFullText(!job_->failure().isEmpty() ? tr("The trials failed: %1").arg(job_->failure())
                        : last.mutations == 0      ? tr("It is a founder, so no mutation led to it.")
                                                   : toQString(tallyWords(descent)));
    followTimeline();
}

void DescentView::followTimeline() {
    const TimelineStatus& timeline = watch_.document().frame().timeline;
    table_->setReachableTicks(timeline.oldestTick, timeline.newestTick);
    const SpeciesRecordPtr chosen = table_->chosen();
    circuit_->setEnabled(chosen != nullptr);
    tick_->setEnabled(chosen && table_->isReachable(*chosen));
}

void DescentView::goToChosen() {
    pickChosen();
    if (tick_->isEnabled()) watch_.document().transport().seek(table_->chosen()->born);
}

void DescentView::compete() {
    auto* editor = holderOf<PlayfieldEditor>(this);
    if (editor == nullptr || !plan_.playfield) return;
    const SpeciesRecordPtr chosen = table_->chosen();
    Q_EMIT editor->competeRequested(plan_.tree.origin(plan_.place), chosen ? chosen->origin() : 0);
}

void DescentView::exportTable() {
    requestExport(*this, {tr("Export Line of Descent"),
                          "descent",
                          {{tr("CSV table"), "csv", [descent = table_->descent()] { return descentCsv(descent); }}}});
}

}  // namespace robugs
