#include "circuits/states/state_session.h"

#include <QApplication>

#include "circuits/board/board_session.h"
#include "core/circuit/machines.h"
#include "core/circuit/signals.h"
#include "ui/background_job.h"
#include "ui/work_outcome.h"

namespace robugs {

StateSession::StateSession(BoardSession& board) : board_(board) {
    const auto open = [this] {
        if (!board_.showsStates()) discovered_.reset();
        selection_.clear();
        followDocument();
        Q_EMIT opened();
    };
    connect(&board, &BoardSession::modeChanged, this, open);
    connect(&board, &BoardSession::levelChanged, this, [this, open] {
        discovered_.reset();
        open();
    });
    connect(&board.document(), &CircuitDocument::circuitChanged, this, [this] {
        discovered_.reset();
        followDocument();
    });
    connect(&board.document(), &CircuitDocument::momentChanged, this, &StateSession::followMoment);
    followDocument();
}

void StateSession::show() {
    const Circuit& drawn = board_.board().circuit();
    if (drawn.states.empty() && !isBlankForStates(drawn)) {
        const std::shared_ptr<const Board> before = board_.document().board();
        std::optional<DiscoveredStates> found;
        const WorkOutcome outcome = outcomeOf([&] {
            runInBackground(
                QApplication::activeWindow(), tr("Finding its states…"),
                [&found, gates = drawn](const Progress& progress) { found.emplace(gates, pollOf(progress)); });
        });
        if (outcome.hasFailed())
            Q_EMIT board_.refused(tr("it cannot be shown as states, because %1").arg(outcome.cause));
        // A running world may have changed a live circuit meanwhile.
        if (!outcome.isDone || before != board_.document().board()) return;
        discovered_ = std::move(found);
    }
    board_.showStates(true);
}

const Circuit& StateSession::machine() const {
    return discovered_ ? discovered_->machine() : board_.board().circuit();
}

void StateSession::select(DiagramPlaces places) {
    const std::vector<DrawnState>& states = machine().states;
    std::erase_if(places, [&](DiagramPlace place) {
        return place.state >= std::ssize(states) || place.arrow >= std::ssize(states[place.state].arrows);
    });
    selection_ = std::move(places);
    Q_EMIT selectionChanged();
}

std::vector<std::string> StateSession::selectedParts() const {
    std::vector<std::string> parts;
    for (const DiagramPlace place : selection_)
        if (!place.isArrow() && stateParts_.size() > 1 && place.state < std::ssize(stateParts_))
            parts.push_back(board_.pathOf(stateParts_[place.state]));
    return parts;
}

bool StateSession::apply(const QString& label, const Change& change) {
    if (discovered_) {
        Q_EMIT board_.refused(tr("these states were found in gates. Choose Edit as States to change them"));
        return false;
    }
    return board_.applyToStates(label, [&change](Circuit& circuit, const Poll& /*poll*/) {
        change(circuit);
        compileStates(circuit);
    });
}

void StateSession::rearrange(const QString& label,
                             const std::function<void(std::vector<DrawnState>&, const Poll&)>& change) {
    if (discovered_)
        apply(label, {});
    else
        board_.applyToStates(label, [&change](Circuit& circuit, const Poll& poll) { change(circuit.states, poll); });
}

void StateSession::removeSelection() {
    if (apply(tr("Delete"), [places = selection_](Circuit& circuit) { removeFromDiagram(circuit.states, places); }))
        select({});
}

void StateSession::editAsStates() {
    board_.applyToStates(tr("Edit as States"), [found = machine()](Circuit& circuit, const Poll& /*poll*/) {
        circuit.parts = found.parts;
        circuit.states = found.states;
        circuit.notes.clear();
    });
}

void StateSession::editAsGates() {
    board_.apply(tr("Edit as Gates"), [](Circuit& circuit) { circuit.states.clear(); });
}

void StateSession::followDocument() {
    const bool isShown = board_.showsStates();
    shape_ = isShown ? DiagramShape(machine().states) : DiagramShape();
    stateParts_.clear();
    arrowSignals_.clear();
    if (isShown && !discovered_) {
        Circuit again = machine();
        stateParts_ = statePartsOf(again);
        arrowSignals_ = compileStates(again);
    }
    lights_ = {};
    select(isShown ? selection_ : DiagramPlaces());
    followMoment();
    Q_EMIT machineChanged();
}

void StateSession::followMoment() {
    const CircuitDocument& document = board_.document();
    const LiveMoment& moment = document.liveMoment();
    DiagramLights now;
    if (!shape_.boxes().empty() && document.liveDesign()) now.state = stateIn(moment.memory);
    if (now.state) {
        now.next = comingArrow(*now.state);
        // Where ticks were passed over, nobody saw which arrow it was.
        if (moment.tick == litTick_ + 1) now.justTaken = lights_.next;
        if (moment.tick == litTick_) now.justTaken = lights_.justTaken;
        if (now.justTaken && machine().states[now.justTaken->state].arrows[now.justTaken->arrow].to != now.state)
            now.justTaken.reset();
    }
    litTick_ = moment.tick;
    if (std::exchange(lights_, now) != now) Q_EMIT lightsChanged();
}

std::optional<int> StateSession::stateIn(const Memory& memory) const {
    const Netlist& netlist = board_.document().liveDesign()->netlist();
    std::vector<bool> bits;
    for (const std::string& part :
         discovered_ ? std::span(discovered_->memories()) : std::span(stateParts_).subspan(1)) {
        const std::optional<int> node = netlist.find(board_.pathOf(part));
        // The design may lag behind an edit.
        if (!node || netlist.nodes[*node].memoryBit == Netlist::kNone) return std::nullopt;
        bits.push_back(memory.test(netlist.nodes[*node].memoryBit));
    }
    if (discovered_) return discovered_->stateOf(bits);
    const auto on = std::find(bits.begin(), bits.end(), true);
    return on == bits.end() ? 0 : static_cast<int>(on - bits.begin()) + 1;
}

std::optional<DiagramPlace> StateSession::comingArrow(int state) const {
    const CircuitDocument& document = board_.document();
    const Netlist& netlist = document.liveDesign()->netlist();
    const std::vector<bool>& values = document.liveValues();
    const std::vector<DrawnArrow>& arrows = machine().states[state].arrows;
    std::optional<int> nextState;
    if (discovered_)
        nextState =
            stateIn(evaluate(netlist, document.liveMoment().memory, [&](int node) { return values[node]; }).nextMemory);
    for (int arrow = 0; arrow < std::ssize(arrows); ++arrow) {
        if (discovered_) {
            if (arrows[arrow].to == nextState) return DiagramPlace{state, arrow};
            continue;
        }
        const ArrowSignal& signal = arrowSignals_[state][arrow];
        const std::optional<int> node = signal.part.empty() ? std::nullopt : netlist.find(board_.pathOf(signal.part));
        if ((node && values[*node]) != signal.isInverted) return DiagramPlace{state, arrow};
    }
    return std::nullopt;
}

}  // namespace robugs
