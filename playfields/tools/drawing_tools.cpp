#include "playfields/tools/drawing_tools.h"

#include <QPainter>

#include "core/world/drawing.h"
#include "playfields/render/colours.h"

namespace robugs {

void CellDrawingTool::paint(QPainter& painter, const Viewport& viewport, const FieldPointer& pointer) const {
    if (!viewport.world().contains(pointer.cell)) return;
    painter.setPen(QPen(QColor(Scenery::themed().selection), 1.5));
    painter.setBrush(previewColour(pointer));
    painter.drawRect(viewport.pixelsOf(pointer.cell));
}

Cell CellDrawingTool::cellFor(const FieldPointer& pointer) const {
    return pointer.button == Qt::RightButton ? Cell::Empty : material_;
}

QString CellDrawingTool::labelFor(const FieldPointer& pointer) const {
    const Cell cell = cellFor(pointer);
    return cell == Cell::Empty ? tr("Erase") : cell == Cell::Wall ? tr("Draw Walls") : tr("Draw Food");
}

QColor CellDrawingTool::previewColour(const FieldPointer& pointer) const {
    const Scenery scenery = Scenery::themed();
    const Cell cell = cellFor(pointer);
    QColor colour(cell == Cell::Empty ? scenery.selection : cell == Cell::Wall ? scenery.wall : scenery.food);
    colour.setAlpha(cell == Cell::Empty ? 80 : 170);
    return colour;
}

void CellBrushTool::press(const FieldPointer& pointer) {
    stroke_ = context().document.newGesture();
    last_ = pointer.cell;
    drawTo(pointer);
}

void CellBrushTool::move(const FieldPointer& pointer) {
    if (pointer.cell != last_) drawTo(pointer);
}

void CellBrushTool::drawTo(const FieldPointer& pointer) {
    context().document.apply(
        labelFor(pointer),
        [from = last_, to = pointer.cell, cell = cellFor(pointer)](World& world) { drawLine(world, from, to, cell); },
        stroke_);
    last_ = pointer.cell;
}

QString CellBrushTool::usage() const {
    return tr("The left button draws, the right button erases.");
}

void CellShapeTool::release(const FieldPointer& pointer) {
    if (!start_) return;
    context().document.apply(labelFor(pointer),
                             [shape = blocks(*start_, pointer), cell = cellFor(pointer)](World& world) {
                                 for (const Rect block : shape)
                                     drawRectangle(world, block, RectangleStyle::Solid, cell);
                             });
    start_.reset();
}

void CellShapeTool::paint(QPainter& painter, const Viewport& viewport, const FieldPointer& pointer) const {
    if (!start_) {
        CellDrawingTool::paint(painter, viewport, pointer);
        return;
    }
    const QColor colour = previewColour(pointer);
    painter.setClipRect(viewport.pixelsOf(viewport.world()));
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Rect block : blocks(*start_, pointer)) {
        QRectF pixels = viewport.pixelsOf(block);
        pixels.setSize(pixels.size().expandedTo({1, 1}));
        painter.fillRect(pixels, colour);
    }
}

std::vector<Rect> CellLineTool::blocks(Point start, const FieldPointer& pointer) const {
    const Point end = pointer.cell;
    if (pointer.hasShift) {
        const bool isLevel = std::abs(end.x - start.x) >= std::abs(end.y - start.y);
        return {Rect::spanning(start, isLevel ? Point{end.x, start.y} : Point{start.x, end.y})};
    }
    std::vector<Rect> cells;
    for (const Point cell : lineCells(start, end)) cells.push_back(Rect::spanning(cell, cell));
    return cells;
}

QString CellLineTool::usage() const {
    return tr("Drag out a line; Shift keeps it level or upright. The right button erases.");
}

std::vector<Rect> CellRectangleTool::blocks(Point start, const FieldPointer& pointer) const {
    const Rect all = Rect::spanning(start, pointer.cell);
    if (pointer.hasShift || cellFor(pointer) == Cell::Empty || all.width() <= 2 || all.height() <= 2) return {all};
    return {{all.left, all.top, all.right, all.top + 1},
            {all.left, all.bottom - 1, all.right, all.bottom},
            {all.left, all.top + 1, all.left + 1, all.bottom - 1},
            {all.right - 1, all.top + 1, all.right, all.bottom - 1}};
}

QString CellRectangleTool::usage() const {
    return tr("Drag out a rectangle; Shift makes it solid. The right button erases all inside it.");
}

void CellFillTool::press(const FieldPointer& pointer) {
    if (!context().document.playfield().map.contains(pointer.cell)) return;
    context().document.apply(labelFor(pointer), [start = pointer.cell, cell = cellFor(pointer)](World& world) {
        floodFill(world, start, cell);
    });
}

QString CellFillTool::usage() const {
    return tr("Click to fill an area. The right button erases all the wall or food that is joined to a cell.");
}

}  // namespace robugs
