#include "circuits/render/circuit_picture.h"

#include <QPainter>

#include "circuits/render/board_painter.h"
#include "circuits/render/board_space.h"
#include "circuits/render/diagram_painter.h"
#include "core/board/state_layout.h"

namespace robugs {

CircuitPicture::CircuitPicture(Circuit circuit, const Poll& poll) {
    placeLooseStates(circuit.states);
    if (circuit.states.empty())
        board_ = std::make_shared<const Board>(std::move(circuit), poll);
    else
        diagram_ = std::make_shared<const DiagramShape>(circuit.states);
}

QRectF CircuitPicture::area() const {
    return diagram_ ? diagram_->bounds()
                    : toBoard(board_->isEmpty() ? Rect{0, 0, 9, 5} : board_->bounds(), 2 * kGridStep);
}

QSize CircuitPicture::size() const {
    return area().size().toSize();
}

void CircuitPicture::paint(QPainter& painter, const QRectF& target, bool dark) const {
    const QRectF area = this->area();
    const double scale = std::min(target.width() / area.width(), target.height() / area.height());
    PartArt art(dark);
    painter.save();
    painter.fillRect(target, dark ? art.colours().board : QColor(Qt::white));
    painter.translate(target.center());
    painter.scale(scale, scale);
    painter.translate(-area.center());
    if (diagram_)
        paintDiagram(painter, *diagram_, art.colours(), area);
    else
        BoardPainter(painter, art, BoardPainter::Medium::Vectors).paintBoard(*board_, area);
    painter.restore();
}

Drawing CircuitPicture::drawing() const {
    return {size(), 2, [*this](QPainter& painter, const QRectF& target) { paint(painter, target); }};
}

}  // namespace robugs
