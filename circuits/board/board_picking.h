#pragma once

#include <QPointF>
#include <QRectF>
#include <optional>

#include "core/board/board.h"
#include "core/board/edits.h"
#include "core/board/notes.h"

namespace robugs {

/// The mouse, in the coordinates of board_space.h.
struct BoardPointer {
    QPointF at;
    double reach = 8;  ///< how far away a pin or a wire still counts as under it
    Qt::KeyboardModifiers keys;

    bool extendsSelection() const { return keys.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier); }
    /// Whether the mouse has come far enough for a press to be a drag.
    bool isDraggedFrom(QPointF start) const { return (at - start).manhattanLength() > 0.6 * reach; }
};

// What is under the mouse, or null.
std::optional<Pin> pinAt(const Board& board, const BoardPointer& pointer);
const BoardPart* partAt(const Board& board, const BoardPointer& pointer);
const Wire* wireAt(const Board& board, const BoardPointer& pointer);
std::optional<int> noteAt(const Board& board, const BoardPointer& pointer);
/// The frame whose lower right corner is there.
std::optional<int> frameCornerAt(const Board& board, const BoardPointer& pointer);

/// The pin at which a wire that is let go here would end: the one under the mouse, else the best one on the `wanted`
/// side of the part or wire under it.
std::optional<Pin> dropTargetAt(const Board& board, const BoardPointer& pointer, PinSide wanted);

PartNames partsTouching(const Board& board, const QRectF& box);
NoteNumbers notesTouching(const Board& board, const QRectF& box);

}  // namespace robugs
