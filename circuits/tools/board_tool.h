#pragma once

#include <QCoreApplication>
#include <QString>

#include "circuits/board/board_picking.h"

namespace robugs {

class BoardPainter;
class BoardSession;

/// What the left button does on the board: a tool that the user chooses, or one gesture that a tool begins.
class BoardTool {
public:
    explicit BoardTool(BoardSession& session) : session_(session) {}
    BoardTool(const BoardTool&) = delete;
    BoardTool& operator=(const BoardTool&) = delete;
    virtual ~BoardTool() = default;

    virtual void press(const BoardPointer& /*pointer*/) {}
    /// With the button up or down.
    virtual void move(const BoardPointer& /*pointer*/) {}
    virtual void release(const BoardPointer& /*pointer*/) {}
    /// The mouse has left the board.
    virtual void leave() {}
    /// Turns what it holds a quarter. False if it holds nothing that turns.
    virtual bool rotateHeld() { return false; }

    /// Draws over the board.
    virtual void paint(BoardPainter& /*painter*/) const {}
    /// What the mouse would do now.
    virtual QString hint() const = 0;
    /// A few words to show on the board itself, where a state would otherwise surprise.
    virtual QString cue() const { return {}; }
    virtual Qt::CursorShape cursor() const { return Qt::CrossCursor; }

protected:
    BoardSession& session() const { return session_; }

private:
    BoardSession& session_;
};

}  // namespace robugs
