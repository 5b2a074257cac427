#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <vector>

#include "core/base/progress.h"
#include "core/circuit/circuit.h"
#include "core/circuit/design.h"
#include "core/history/undo_history.h"
#include "ui/document.h"

namespace robugs {

class Board;
class CircuitBench;
class CircuitPatch;
struct Why;

/// The tick that live signals are of, and the memory with which it begins.
struct LiveMoment {
    std::uint64_t tick = 0;
    Memory memory;
};

/// A robug that is open in any number of circuit editors.
class CircuitDocument : public Document {
    Q_OBJECT

public:
    /// Parts without a place are given one, which does not count as a change. findFault must find nothing.
    explicit CircuitDocument(Circuit circuit = {}, const Poll& poll = {});
    explicit CircuitDocument(std::shared_ptr<const Board> board) : board_(std::move(board)) {}

    /// Every part has a place, and findFault finds nothing.
    const Circuit& circuit() const;
    /// The circuit with its wires routed. An edit makes a new one.
    const std::shared_ptr<const Board>& board() const { return board_; }

    /// One step that can be undone, such as "Move". Does nothing if `after` is the circuit as it is.
    void edit(const QString& label, Circuit after);
    /// The same with a board that is routed already.
    void editBoard(const QString& label, std::shared_ptr<const Board> after);

    /// Lights wires and parts in every editor. `values` has one for each node of the design's netlist. Parts are
    /// matched by name, so the design may lag behind an edit. Cheap enough for every frame.
    void setLiveSignals(DesignPtr design, std::vector<bool> values, LiveMoment moment = {});
    void clearLiveSignals();
    /// Null if there are no live signals.
    const DesignPtr& liveDesign() const { return liveDesign_; }
    const std::vector<bool>& liveValues() const { return liveValues_; }
    const LiveMoment& liveMoment() const { return liveMoment_; }
    /// One for each signal of board(), or none if there are no live signals.
    const std::vector<bool>& lit() const { return lit_; }

    /// Null unless the circuit is on the test bench. Then the bench lights the wires, and setLiveSignals does nothing.
    CircuitBench* bench() const { return bench_; }
    void setOnBench(bool isOn);
    /// Why an effector or an output pin is as it is lit. Nothing for any other part, or while nothing is lit.
    virtual std::optional<Why> explain(std::string_view part) const;
    /// Whether its edits reach robugs on a playfield.
    virtual bool changesARun() const { return false; }
    /// Whether a challenge says what to build.
    virtual bool hasTask() const { return false; }
    /// Whether the palette and Add Part list a kind.
    virtual bool offers(PartKind /*kind*/) const { return true; }
    /// To be listed beside the library's.
    virtual std::vector<Circuit> earnedChips() const { return {}; }
    /// Lights cells of the playfield that the circuit lives on, if there is one.
    virtual void lightCells(const std::vector<Point>& /*cells*/) {}

    std::shared_ptr<const Circuit> sharedCircuit() const override { return {board_, &circuit()}; }
    Capture capture() override;
    QString undoText() const override;
    QString redoText() const override;
    void undo() override;
    void redo() override;

Q_SIGNALS:
    /// After an edit, an undo or a redo.
    void circuitChanged();
    void litChanged();
    /// There are new live signals, even if they are the same as before.
    void momentChanged();
    void benchChanged();
    /// Plain text that says why an undo or a redo failed.
    void refused(const QString& why);

protected:
    QString contentName() const override;
    std::uint64_t revision() const override;

private:
    using PatchPtr = std::shared_ptr<const CircuitPatch>;

    void travel(const CircuitPatch& patch, PatchPtr (UndoHistory<PatchPtr>::*cross)(PatchPtr, std::size_t));
    std::shared_ptr<const Board> boardOf(Circuit wanted) const;
    void show(std::shared_ptr<const Board> board);
    void light(DesignPtr design, std::vector<bool> values, LiveMoment moment);
    void matchLiveSignals();

    std::shared_ptr<const Board> board_;
    UndoHistory<PatchPtr> history_;
    /// The last few that were shown, so that undoing a slow edit need not route its wires again.
    std::deque<std::shared_ptr<const Board>> recentBoards_;
    DesignPtr liveDesign_;
    std::vector<bool> liveValues_;
    LiveMoment liveMoment_;
    std::vector<int> liveNodes_;  // of each signal
    std::vector<bool> lit_;
    CircuitBench* bench_ = nullptr;
};

}  // namespace robugs
