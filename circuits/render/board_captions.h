#pragma once

#include <QFont>
#include <QString>
#include <span>

#include "core/board/board.h"

class QPainter;

namespace robugs {

struct BoardColours;

/// Without the characters that SVG cannot hold.
QString drawableText(QString text);
/// The start of users' text on one line.
QString captionText(std::string_view text);
QFont boardFont(int pixels);

/// Writes under the parts of a board.
class CaptionPainter {
public:
    /// `shown` are the parts in view. A picture leaves out automatic names; a screen keeps its letters readable.
    CaptionPainter(QPainter& painter, const BoardColours& colours, const Board& board,
                   std::span<const BoardPart* const> shown, bool isPicture);

    void paint(const BoardPart& part);

private:
    /// Both empty for a part whose symbol says it all.
    struct Lines {
        QString caption;
        QString kind;
    };

    Lines linesOf(const BoardPart& part) const;
    void paintToScale(const BoardPart& part, const Lines& lines);
    /// The one line that a part keeps on a board that is zoomed out, if any.
    QString enlargedText(const BoardPart& part) const;
    void paintEnlarged(const BoardPart& part);
    double widthBetweenNeighbours(const BoardPart& part) const;

    QPainter& painter_;
    const BoardColours& colours_;
    const Board& board_;
    std::span<const BoardPart* const> shown_;
    bool isPicture_;
    double scale_;
    QFont captionFont_ = boardFont(11);
    QFont smallFont_ = boardFont(9);
};

}  // namespace robugs
