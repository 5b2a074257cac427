#pragma once

#include <QFont>
#include <QRectF>
#include <cstdint>
#include <span>
#include <vector>

#include "circuits/render/part_art.h"
#include "core/board/board.h"

namespace robugs {

struct BoardEmphasis;
struct PartWorth;

/// What a part's highlight covers: its symbol, pins and caption.
QRectF highlightAreaOf(const PartShape& shape);

/// Draws a board, or pieces of one, in the coordinates of board_space.h. The smaller the painter's scale, the less
/// detail it draws.
class BoardPainter {
public:
    enum class Medium : std::uint8_t { Screen, Vectors };

    BoardPainter(QPainter& painter, PartArt& art, Medium medium);

    /// For paintBoard. It must outlive the painter.
    void emphasise(const BoardEmphasis& emphasis) { emphasis_ = &emphasis; }
    /// Draws what lies within `visible`. `lit` has a value for each signal, or is empty.
    void paintBoard(const Board& board, const QRectF& visible, const std::vector<bool>& lit = {});
    void paintGrid(const QRectF& visible);
    /// A part that is not on the board yet.
    void paintLoosePart(const Part& part, const ChipTable& chips = {});
    void paintPartHighlight(const PartShape& shape);
    void paintWireHighlight(const Board& board, const Wire& wire);
    void paintNote(const Note& note);
    void paintNoteHighlight(const Note& note);
    /// Marks where the keyboard is.
    void paintFocusFrame(const QRectF& area);
    void paintPinDot(Point at);
    void paintPinRing(Point at);
    /// A wire that is being drawn.
    void paintLooseWire(PinPlace from, QPointF to);
    void paintSelectionBox(const QRectF& box);

private:
    enum class Level : std::uint8_t { Unknown, Low, High };

    static Level levelOf(std::optional<int> signal, const std::vector<bool>& lit);
    QPen highlightPen() const;
    QPen wirePen(Level level) const;
    /// Marks the wires that the emphasis holds responsible, each all the way from its output.
    void paintResponsibleWays(const Board& board, const std::vector<bool>& lit);
    /// Calls `paint` for each part whose worth the emphasis knows.
    void paintWorths(std::span<const BoardPart* const> parts,
                     void (BoardPainter::*paint)(const PartShape&, const PartWorth&));
    void paintWorthTint(const PartShape& shape, const PartWorth& worth);
    void paintWorthBadge(const PartShape& shape, const PartWorth& worth);
    void paintWire(const Board& board, const Wire& wire, Level level);
    void paintTag(const Board& board, const Wire& wire, Level level);
    void paintFrame(const Note& frame);
    void paintLinkFlag(PinPlace output, Level level);
    void paintLead(PinPlace pin, Level level, bool wired, double length = 19);
    /// The bar of a wide gate, and the rings of inverted inputs.
    void paintInputMarks(const Part& part, const PartShape& shape);
    void paintSymbol(const Part& part, const PartShape& shape, Level level);
    void paintChip(const BoardPart& part);
    void paintSpecks(std::span<const BoardPart* const> parts);
    QColor tint(int alpha) const;

    QPainter& painter_;
    PartArt& art_;
    const BoardColours& colours_;
    const BoardEmphasis* emphasis_ = nullptr;
    Medium medium_;
    double scale_;
    QFont captionFont_;
    QFont smallFont_;
};

}  // namespace robugs
