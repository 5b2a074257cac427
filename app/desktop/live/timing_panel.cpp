#include "app/desktop/live/timing_panel.h"

#include <QBoxLayout>
#include <QDeadlineTimer>
#include <QMenu>
#include <QScrollArea>
#include <QToolButton>
#include <algorithm>
#include <utility>

#include "app/desktop/live/live_circuit.h"
#include "circuits/circuit_editor.h"
#include "circuits/understanding/state_row.h"
#include "core/analysis/nodes.h"
#include "playfields/transport.h"
#include "ui/actions.h"
#include "ui/controls.h"
#include "ui/elided_text.h"
#include "ui/start_job.h"
#include "ui/text.h"
#include "ui/timing_diagram.h"

namespace robugs {
namespace {

constexpr int kTracingMilliseconds = 100;
constexpr int kTallestTimingDiagram = 170;
constexpr std::size_t kMostWatchedWires = 64;

WireTracer::Answer traceForAWhile(const std::shared_ptr<WireTracer>& tracer, const WireTracer::Question& question) {
    const QDeadlineTimer deadline(kTracingMilliseconds);
    try {
        return tracer->trace(question, [&deadline] { return !deadline.hasExpired(); });
    } catch (const std::exception&) {
        *tracer = {};  // there is no memory for a second world, so the rows stay blank
        return {};
    }
}

}  // namespace

TimingPanel::TimingPanel(CircuitEditor& editor, LiveCircuit& circuit)
    : editor_(editor),
      circuit_(circuit),
      advice_(new ElidedText(1)),
      diagram_(new TimingDiagram),
      area_(makeScrollArea(diagram_)),
      tracer_(std::make_shared<WireTracer>()) {
    makeActions();
    QBoxLayout* row = makeRow(nullptr, 2, {4, 1, 4, 1});
    for (QAction* action : {watch_, pause_}) {
        QToolButton* button = makePanelButton(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        row->addWidget(button);
    }
    advice_->setForegroundRole(QPalette::PlaceholderText);
    row->addSpacing(6);
    row->addWidget(advice_, 1);
    row->addWidget(makePanelButton(unwatch_));
    diagram_->setObjectName("live.timing");
    area_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QBoxLayout* column = makeColumn(this);
    column->addWidget(makePanelRule());
    column->addLayout(row);
    column->addWidget(area_);

    connect(&editor, &Editor::commandsChanged, this, &TimingPanel::followSelection);
    connect(&circuit, &LiveCircuit::liveStatusChanged, this, &TimingPanel::sendPauseConditions);
    connect(&circuit, &CircuitDocument::circuitChanged, this, &TimingPanel::followChoice);
    connect(&job_, &QFutureWatcherBase::finished, this, &TimingPanel::takeAnswer);
    connect(diagram_, &TimingDiagram::viewChanged, this, &TimingPanel::ask, Qt::QueuedConnection);
    connect(diagram_, &TimingDiagram::rowMenuRequested, this, &TimingPanel::showRowMenu);
    if (PlayfieldDocument* world = circuit.world()) {
        connect(world, &PlayfieldDocument::frameChanged, this, &TimingPanel::ask);
        connect(world, &QObject::destroyed, this, [this] {
            watched_.clear();
            followChoice();
        });
        connect(diagram_, &TimingDiagram::tickClicked, &world->transport(), &Transport::seek);
    }
    followChoice();
}

void TimingPanel::showEvent(QShowEvent* /*event*/) {
    ask();
}

void TimingPanel::makeActions() {
    const auto forSelection = [this](const std::function<void(Watched&)>& change) {
        editor_.cancelGesture();  // the click that selected a part also picked it up
        for (const std::string& wire : editor_.selectedWires()) {
            const bool isWatched = std::ranges::find(watched_, wire, &Watched::wire) != watched_.end();
            if (isWatched || watched_.size() < kMostWatchedWires)
                change(watch(wire));
            else
                Q_EMIT editor_.hint(tr("A timing diagram shows at most %1 wires.").arg(kMostWatchedWires));
        }
        followChoice();
    };
    watch_ = makeAction(&editor_,
                        {"live.watch", tr("Watc&h"), tr("Shows the selected wire or parts in the timing diagram."),
                         "time-wires", Qt::Key_F7},
                        [forSelection] { forSelection([](Watched&) {}); });
    pause_ = makeToggle(
        &editor_,
        {"live.pauseWhenTrue", tr("Pa&use When True"),
         tr("Pauses the playfield at the very tick when the selected wire or part goes true."), "time-options",
         Qt::SHIFT | Qt::Key_F7},
        [this, forSelection] { forSelection([on = pause_->isChecked()](Watched& watched) { watched.pauses = on; }); });
    unwatch_ = makeAction(
        &editor_, {"live.unwatch", tr("Close Timing Diagram"), tr("Stops watching all wires."), "view-close"}, [this] {
            watched_.clear();
            followChoice();
        });
    QMenu* menu = editor_.menus().front();
    menu->addSeparator();
    menu->addActions({watch_, pause_, unwatch_});
}

TimingPanel::Watched& TimingPanel::watch(const std::string& wire) {
    const auto found = std::ranges::find(watched_, wire, &Watched::wire);
    if (found != watched_.end()) return *found;
    return watched_.emplace_back(Watched{wire, captionOfSource(circuit_.circuit(), wire)});
}

bool TimingPanel::pausesAt(const std::string& wire) const {
    const auto found = std::ranges::find(watched_, wire, &Watched::wire);
    return found != watched_.end() && found->pauses;
}

void TimingPanel::showRowMenu(std::size_t row, QPoint onScreen) {
    if (row >= watched_.size()) return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const std::string wire = watched_[row].wire;
    QAction* pause = menu->addAction(tr("&Pause When True"), this, [this, wire](bool on) {
        watch(wire).pauses = on;
        followChoice();
    });
    pause->setCheckable(true);
    pause->setChecked(watched_[row].pauses);
    menu->addAction(tr("&Stop Watching"), this, [this, wire] {
        std::erase_if(watched_, [&wire](const Watched& watched) { return watched.wire == wire; });
        followChoice();
    });
    menu->popup(onScreen);
}

void TimingPanel::followSelection() {
    const std::vector<std::string> wires = editor_.selectedWires();
    const bool isLive = circuit_.world() != nullptr;
    watch_->setEnabled(isLive && !wires.empty());
    pause_->setEnabled(watch_->isEnabled());
    pause_->setChecked(!wires.empty() &&
                       std::ranges::all_of(wires, [this](const auto& wire) { return pausesAt(wire); }));
    unwatch_->setEnabled(!watched_.empty());
    advice_->setFullText(isLive && wires.empty() ? tr("Click a wire or a state, or Shift-click parts.") : QString());
}

void TimingPanel::followChoice() {
    design_ = watched_.empty() ? nullptr : makeDesign(circuit_.circuit());
    machines_ = design_ ? machinesToTime(*design_) : std::vector<RunningMachine>();
    showBits({});
    area_->setHidden(watched_.empty());
    area_->setFixedHeight(std::min(diagram_->sizeHint().height(), kTallestTimingDiagram));
    followSelection();
    sendPauseConditions();
}

void TimingPanel::sendPauseConditions() {
    if (circuit_.world() == nullptr) return;
    std::vector<PauseCondition> conditions;
    for (const Watched& watched : watched_)
        if (watched.pauses)
            conditions.push_back({PauseCondition::Kind::WireGoesTrue, circuit_.robug(), watched.wire, watched.caption});
    circuit_.world()->transport().setPauseConditions(this, std::move(conditions));
    ask();
}

void TimingPanel::ask() {
    if (circuit_.world() == nullptr || watched_.empty() || !isVisible()) return;
    const Frame& frame = circuit_.world()->frame();
    // In a fast run the cursor waits for its bits, or it would always be ahead of them.
    if (!frame.isRunning)
        diagram_->setCursorTick(frame.playfield->tick, frame.timeline.newestTick - frame.playfield->tick);
    shouldAskAgain_ = asked_.has_value();
    if (asked_) return;
    asked_ = {frame.playfield, frame.timeline, circuit_.robug(), wires(), diagram_->ticksShown()};
    job_.setFuture(startJob<WireTracer::Answer>(*QThreadPool::globalInstance(),
                                                [tracer = tracer_, question = *asked_](auto& promise) {
                                                    promise.addResult(traceForAWhile(tracer, question));
                                                }));
}

void TimingPanel::takeAnswer() {
    const std::optional<WireTracer::Question> question = std::exchange(asked_, std::nullopt);
    if (!question || circuit_.world() == nullptr) return;
    const WireTracer::Answer answer = job_.result();
    if (question->wires == wires()) {
        const std::uint64_t tick = question->present->tick;
        if (circuit_.world()->frame().isRunning) diagram_->setCursorTick(tick, question->timeline.newestTick - tick);
        showBits(answer);
    }
    if (shouldAskAgain_ || !answer.isComplete) ask();
}

void TimingPanel::showBits(WireTracer::Answer answer) {
    answer.bits.resize(wires().size());
    std::vector<TimingRow> rows;
    for (std::size_t i = 0; i < watched_.size(); ++i) {
        const QString caption = toQString(watched_[i].caption);
        rows.push_back({watched_[i].pauses ? tr("%1 (pause)").arg(caption) : caption, std::move(answer.bits[i])});
    }
    auto bits = answer.bits.begin() + std::ssize(watched_);
    for (const RunningMachine& machine : machines_) {
        TimingRow& row = rows.emplace_back(timingRowOf(machine, design_->circuit()));
        for (std::size_t tick = 0; tick < bits->size(); ++tick) {
            auto delay = bits;  // it is asked about each in turn
            const auto state =
                static_cast<int>(machine.stateBy([&](int /*node*/) { return (*delay++)[tick] == true; }));
            row.states.push_back((*bits)[tick] ? state : -1);
        }
        bits += std::ssize(machine.delays);
    }
    diagram_->setRows(std::move(rows), answer.firstTick);
}

std::vector<std::string> TimingPanel::wires() const {
    std::vector<std::string> names(watched_.size());
    std::ranges::transform(watched_, names.begin(), &Watched::wire);
    for (const RunningMachine& machine : machines_)
        for (const int delay : machine.delays) names.push_back(design_->netlist().names[delay]);
    return names;
}

}  // namespace robugs
