#include "circuits/render/circuit_picture.h"

#include <QPainter>

#include "circuits/render/board_painter.h"
#include "circuits/render/board_space.h"

namespace robugs {
namespace {

QRectF pictureAreaOf(const Board& board) {
    return toBoard(board.isEmpty() ? Rect{0, 0, 9, 5} : board.bounds(), 2 * kGridStep);
}

}  // namespace

CircuitPicture::CircuitPicture(Circuit circuit, const Poll& poll)
    : board_(std::make_shared<const Board>(std::move(circuit), poll)) {}

QSize CircuitPicture::size() const {
    return pictureAreaOf(*board_).size().toSize();
}

void CircuitPicture::paint(QPainter& painter, const QRectF& target, bool dark) const {
    const QRectF area = pictureAreaOf(*board_);
    const double scale = std::min(target.width() / area.width(), target.height() / area.height());
    PartArt art(dark);
    painter.save();
    painter.fillRect(target, dark ? art.colours().board : QColor(Qt::white));
    painter.translate(target.center());
    painter.scale(scale, scale);
    painter.translate(-area.center());
    BoardPainter(painter, art, BoardPainter::Medium::Vectors).paintBoard(*board_, area);
    painter.restore();
}

}  // namespace robugs
