#include "circuits/circuit_document.h"

#include "circuits/understanding/circuit_bench.h"
#include "core/analysis/why.h"
#include "core/board/board_signals.h"
#include "core/files/files.h"
#include "ui/text.h"

namespace robugs {
namespace {

std::size_t roughBytesOf(const Board& board) {
    constexpr std::size_t kBytesPerPart = 600;
    return sizeof(Board) + board.circuit().about.size() + board.parts().size() * kBytesPerPart;
}

}  // namespace

CircuitDocument::CircuitDocument(Circuit circuit) : board_(std::make_shared<const Board>(std::move(circuit))) {}

const Circuit& CircuitDocument::circuit() const {
    return board_->circuit();
}

void CircuitDocument::edit(const QString& label, Circuit after) {
    if (after != circuit()) editBoard(label, std::make_shared<const Board>(std::move(after)));
}

void CircuitDocument::editBoard(const QString& label, std::shared_ptr<const Board> after) {
    if (after->circuit() == circuit()) return;
    history_.record(label.toStdString(), board_, roughBytesOf(*board_));
    show(std::move(after));
}

void CircuitDocument::setLiveSignals(DesignPtr design, std::vector<bool> values) {
    if (bench_ == nullptr) light(std::move(design), std::move(values));
}

void CircuitDocument::light(DesignPtr design, std::vector<bool> values) {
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
        const auto follow = [this] { light(bench_->now().design(), bench_->now().values()); };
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
    if (history_.canUndo()) show(history_.undo(board_, roughBytesOf(*board_)));
}

void CircuitDocument::redo() {
    if (history_.canRedo()) show(history_.redo(board_, roughBytesOf(*board_)));
}

QString CircuitDocument::contentName() const {
    return toQString(circuit().name);
}

std::uint64_t CircuitDocument::revision() const {
    return history_.revision();
}

void CircuitDocument::show(std::shared_ptr<const Board> board) {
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
