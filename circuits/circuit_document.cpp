#include "circuits/circuit_document.h"

#include "circuits/understanding/circuit_bench.h"
#include "core/analysis/why.h"
#include "core/board/board_signals.h"
#include "core/files/files.h"
#include "core/history/circuit_patch.h"
#include "ui/text.h"
#include "ui/work_outcome.h"

namespace robugs {
namespace {

constexpr std::size_t kRecentBoardsKept = 2;

}  // namespace

CircuitDocument::CircuitDocument(Circuit circuit, const Poll& poll)
    : board_(std::make_shared<const Board>(std::move(circuit), poll)) {}

const Circuit& CircuitDocument::circuit() const {
    return board_->circuit();
}

void CircuitDocument::edit(const QString& label, Circuit after) {
    if (after != circuit()) editBoard(label, std::make_shared<const Board>(std::move(after)));
}

void CircuitDocument::editBoard(const QString& label, std::shared_ptr<const Board> after) {
    if (after->circuit() == circuit()) return;
    const auto back = std::make_shared<const CircuitPatch>(after->circuit(), circuit());
    history_.record(label.toStdString(), back, back->bytes());
    show(std::move(after));
}

void CircuitDocument::setLiveSignals(DesignPtr design, std::vector<bool> values, LiveMoment moment) {
    if (bench_ == nullptr) light(std::move(design), std::move(values), std::move(moment));
}

void CircuitDocument::light(DesignPtr design, std::vector<bool> values, LiveMoment moment) {
    liveMoment_ = std::move(moment);
    if (design != liveDesign_ || values != liveValues_) {
        liveValues_ = std::move(values);
        if (design == liveDesign_) {
            lit_ = valuesOfNodes(liveNodes_, liveValues_);
        } else {
            liveDesign_ = std::move(design);
            matchLiveSignals();
        }
        Q_EMIT litChanged();
    }
    Q_EMIT momentChanged();
}

void CircuitDocument::setOnBench(bool isOn) {
    if (isOn == (bench_ != nullptr)) return;
    if (isOn) {
        bench_ = new CircuitBench(circuit(), this);
        const auto follow = [this] {
            light(bench_->now().design(), bench_->now().values(), {bench_->now().tick(), bench_->now().memory()});
        };
        connect(bench_, &CircuitBench::changed, this, follow);
        connect(this, &CircuitDocument::circuitChanged, bench_, [this] { bench_->changeCircuit(circuit()); });
        follow();
    } else {
        delete std::exchange(bench_, nullptr);
        clearLiveSignals();
    }
    Q_EMIT benchChanged();
}

std::optional<Why> CircuitDocument::explain(std::string_view part) const {
    if (bench_ == nullptr) return std::nullopt;
    const TestBench& now = bench_->now();
    return robugs::explain(*now.design(), now.memory(), now.values(), part);
}

void CircuitDocument::clearLiveSignals() {
    setLiveSignals(nullptr, {});
}

Document::Capture CircuitDocument::capture() {
    return {revision(), [board = board_](const Progress&) { return fileText(board->circuit()); }};
}

QString CircuitDocument::undoText() const {
    return toQString(history_.undoLabel());
}

QString CircuitDocument::redoText() const {
    return toQString(history_.redoLabel());
}

void CircuitDocument::undo() {
    if (history_.canUndo()) travel(*history_.nextUndo(), &UndoHistory<PatchPtr>::undo);
}

void CircuitDocument::redo() {
    if (history_.canRedo()) travel(*history_.nextRedo(), &UndoHistory<PatchPtr>::redo);
}

QString CircuitDocument::contentName() const {
    return toQString(circuit().name);
}

std::uint64_t CircuitDocument::revision() const {
    return history_.revision();
}

void CircuitDocument::travel(const CircuitPatch& patch,
                             PatchPtr (UndoHistory<PatchPtr>::*cross)(PatchPtr, std::size_t)) {
    std::shared_ptr<const Board> reached;
    const WorkOutcome outcome = outcomeOf([&] {
        reached = boardOf(patch.appliedTo(circuit()));
        const auto back = std::make_shared<const CircuitPatch>(reached->circuit(), circuit());
        (history_.*cross)(back, back->bytes());
    });
    if (outcome.isDone)
        show(std::move(reached));
    else
        Q_EMIT refused(outcome.cause);
}

std::shared_ptr<const Board> CircuitDocument::boardOf(Circuit wanted) const {
    for (const std::shared_ptr<const Board>& recent : recentBoards_)
        if (recent->circuit() == wanted) return recent;
    return std::make_shared<const Board>(std::move(wanted));
}

void CircuitDocument::show(std::shared_ptr<const Board> board) {
    std::erase(recentBoards_, board);
    recentBoards_.push_front(board_);
    if (recentBoards_.size() > kRecentBoardsKept) recentBoards_.pop_back();
    board_ = std::move(board);
    matchLiveSignals();
    Q_EMIT circuitChanged();
    Q_EMIT statusChanged();
}

void CircuitDocument::matchLiveSignals() {
    liveNodes_ = liveDesign_ ? nodesOfSignals(*board_, liveDesign_->netlist()) : std::vector<int>();
    lit_ = valuesOfNodes(liveNodes_, liveValues_);
}

}  // namespace robugs
