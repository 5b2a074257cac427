#pragma once

#include "circuits/tools/board_tool.h"

namespace robugs {

/// A new part, picked up from the palette. The next release of the button over the board puts it down, in the
/// wire that is there if it can be.
class AddGesture : public BoardTool {
    Q_DECLARE_TR_FUNCTIONS(AddGesture)

public:
    AddGesture(BoardSession& session, PartKind kind);
    /// A whole circuit, as a chip.
    AddGesture(BoardSession& session, Circuit chip);

    void move(const BoardPointer& pointer) override;
    void release(const BoardPointer& pointer) override;
    void leave() override;
    bool rotateHeld() override;
    void paint(BoardPainter& painter) const override;
    QString hint() const override;
    Qt::CursorShape cursor() const override { return Qt::ClosedHandCursor; }

    PartKind kind() const { return part_.kind; }

private:
    Room room_;
    ChipTable chips_;  // the board's, and what a held chip adds
    Part part_;        // has a place while the mouse is over the board
    const Wire* wire_ = nullptr;
};

/// The selected parts and notes, picked up by a press: a drag puts them down where it ends, and a click holds them
/// until the next.
class MoveGesture : public BoardTool {
    Q_DECLARE_TR_FUNCTIONS(MoveGesture)

public:
    MoveGesture(BoardSession& session, const BoardPointer& pointer);

    void press(const BoardPointer& pointer) override;
    void move(const BoardPointer& pointer) override;
    void release(const BoardPointer& pointer) override;
    void leave() override;
    bool rotateHeld() override;
    void paint(BoardPainter& painter) const override;
    QString hint() const override;
    QString cue() const override;
    Qt::CursorShape cursor() const override { return Qt::ClosedHandCursor; }

private:
    void change(Circuit& circuit) const;
    void show();
    Part ghostOf(const std::string& name) const;
    /// Stand-ins for the wires of a circuit that is too large to be routed at every move.
    void paintGhostWires(BoardPainter& painter) const;

    PartNames parts_;  // the selection, with the contents of its frames
    NoteNumbers notes_;
    bool canSplice_;
    const Wire* wire_ = nullptr;
    QPointF start_;
    Point shift_;
    int quarters_ = 0;
    bool isCarried_ = false;  // with the button up
    bool dropsOnRelease_ = false;
    bool needsGhosts_ = false;
};

}  // namespace robugs
