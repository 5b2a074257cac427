#include "playfields/tools/drawing_tools.h"

#include <QPainter>

#include "playfields/field_overlays.h"
#include "playfields/long_edit.h"
#include "playfields/render/life_colours.h"
#include "ui/painting.h"

namespace robugs {

namespace {

void paintCellBlocks(QPainter& painter, const Viewport& viewport, const std::vector<Rect>& blocks, QColor colour) {
    painter.setClipRect(viewport.pixelsOf(viewport.world()));
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Rect block : blocks) {
        QRectF pixels = viewport.pixelsOf(block);
        pixels.setSize(pixels.size().expandedTo({1, 1}));
        painter.fillRect(pixels, colour);
    }
}

}  // namespace

void CellDrawingTool::paint(QPainter& painter, const Viewport& viewport, const FieldPointer& pointer) const {
    if (!viewport.world().contains(pointer.cell)) return;
    painter.setPen(QPen(QColor(Scenery::themed().selection), 1.5));
    painter.setBrush(previewColour(pointer));
    const Point reach{width_ / 2, width_ / 2};
    for (const Point cell : imagesOf(pointer.cell)) {
        const QRectF tip = viewport.pixelsOf(Rect::spanning(cell - reach, cell + reach));
        if (width_ > 3)
            painter.drawEllipse(tip);
        else
            painter.drawRect(tip);
    }
}

void CellDrawingTool::draw(const std::vector<Rect>& blocks, const FieldPointer& pointer, Gesture gesture) const {
    const Ink ink = inkFor(pointer);
    const std::vector<Rect> all = mirrored(blocks);
    context().document.apply(labelFor(pointer), [all, ink](World& world) { drawBlocks(world, all, ink); }, gesture);
    const QColor colour = ink == Ink(Cell::Empty) ? QColor(Scenery::themed().ground) : previewColour(pointer);
    context().document.overlays().echo([all, colour](QPainter& painter, const Viewport& viewport) {
        paintCellBlocks(painter, viewport, all, colour);
    });
}

std::vector<Rect> CellDrawingTool::mirrored(const std::vector<Rect>& blocks) const {
    return symmetricBlocks(blocks, symmetry(), mapBounds());
}

Ink CellDrawingTool::inkFor(const FieldPointer& pointer) const {
    return pointer.button == Qt::RightButton ? eraserFor(material_) : material_;
}

QString CellDrawingTool::labelFor(const FieldPointer& pointer) const {
    if (pointer.button == Qt::RightButton) return tr("Erase");
    if (std::holds_alternative<Terrain>(material_)) return tr("Draw Terrain");
    if (std::holds_alternative<Zone>(material_)) return tr("Draw Zone");
    if (std::holds_alternative<Soil>(material_)) return tr("Draw Soil");
    if (std::holds_alternative<Mark>(material_)) return tr("Draw Marks");
    return material_ == Ink(Cell::Wall) ? tr("Draw Walls") : tr("Draw Food");
}

QColor CellDrawingTool::previewColour(const FieldPointer& pointer) const {
    const Scenery scenery = Scenery::themed();
    const bool erases = pointer.button == Qt::RightButton;
    QColor colour(material_ == Ink(Cell::Wall) ? scenery.wall : scenery.food);
    if (const Terrain* terrain = std::get_if<Terrain>(&material_)) colour = terrainColours(*terrain, scenery).detail;
    if (const Zone* zone = std::get_if<Zone>(&material_)) colour = zoneColour(*zone, scenery);
    if (const Soil* soil = std::get_if<Soil>(&material_)) colour = soilColour(*soil, scenery);
    if (const Mark* marks = std::get_if<Mark>(&material_)) colour = markColour(*marks, scenery);
    return erases ? faded(scenery.selection, 80) : faded(colour, 170);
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
    draw(strokeBlocks(last_, pointer.cell, width()), pointer, stroke_);
    last_ = pointer.cell;
}

QString CellBrushTool::usage() const {
    return tr("The left button draws, the right button erases.");
}

void CellShapeTool::release(const FieldPointer& pointer) {
    if (!start_) return;
    draw(blocks(*start_, pointer), pointer, kNoGesture);
    start_.reset();
}

void CellShapeTool::paint(QPainter& painter, const Viewport& viewport, const FieldPointer& pointer) const {
    if (!start_) {
        CellDrawingTool::paint(painter, viewport, pointer);
        return;
    }
    paintCellBlocks(painter, viewport, mirrored(blocks(*start_, pointer)), previewColour(pointer));
}

std::vector<Rect> CellLineTool::blocks(Point start, const FieldPointer& pointer) const {
    Point end = pointer.cell;
    if (pointer.hasShift) {
        const bool isLevel = std::abs(end.x - start.x) >= std::abs(end.y - start.y);
        end = isLevel ? Point{end.x, start.y} : Point{start.x, end.y};
    }
    return strokeBlocks(start, end, width());
}

QString CellLineTool::usage() const {
    return tr("Drag out a line; Shift keeps it level or upright. The right button erases.");
}

std::vector<Rect> CellRectangleTool::blocks(Point start, const FieldPointer& pointer) const {
    const Rect all = Rect::spanning(start, pointer.cell);
    const bool isSolid = pointer.hasShift || pointer.button == Qt::RightButton || drawsGround();
    if (isSolid || all.width() <= 2 || all.height() <= 2) return {all};
    return {{all.left, all.top, all.right, all.top + 1},
            {all.left, all.bottom - 1, all.right, all.bottom},
            {all.left, all.top + 1, all.left + 1, all.bottom - 1},
            {all.right - 1, all.top + 1, all.right, all.bottom - 1}};
}

QString CellRectangleTool::usage() const {
    if (drawsGround()) return tr("Drag out a rectangle. The right button erases all inside it.");
    return tr("Drag out a rectangle; Shift makes it solid. The right button erases all inside it.");
}

void CellFillTool::press(const FieldPointer& pointer) {
    if (!context().document.playfield().map.contains(pointer.cell)) return;
    applyLongEdit(context().document, labelFor(pointer), tr("Filling…"),
                  [starts = imagesOf(pointer.cell), ink = inkFor(pointer)](World& world, const Progress& progress) {
                      for (const Point start : starts) floodFill(world, start, ink, progress);
                  });
}

QString CellFillTool::usage() const {
    return tr("Click to fill an area. The right button erases all that is like a cell and joined to it.");
}

}  // namespace robugs
