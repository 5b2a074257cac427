#pragma once

#include <QColor>
#include <optional>

#include "core/world/drawing.h"
#include "playfields/tools/symmetric_tool.h"

namespace robugs {

/// A tool that draws walls, food or what lies under them with the left button, and erases them with the right.
class CellDrawingTool : public SymmetricTool {
    Q_OBJECT

public:
    using SymmetricTool::SymmetricTool;

    void setMaterial(Ink material) { material_ = material; }
    /// Of a stroke, in cells. It is odd.
    void setWidth(int width) { width_ = width; }
    void paint(QPainter& painter, const Viewport& viewport, const FieldPointer& pointer) const override;

protected:
    int width() const { return width_; }
    void draw(const std::vector<Rect>& blocks, const FieldPointer& pointer, Gesture gesture) const;
    /// The blocks and their images.
    std::vector<Rect> mirrored(const std::vector<Rect>& blocks) const;
    bool drawsGround() const { return !std::holds_alternative<Cell>(material_); }
    Ink inkFor(const FieldPointer& pointer) const;
    QString labelFor(const FieldPointer& pointer) const;
    QColor previewColour(const FieldPointer& pointer) const;

private:
    Ink material_ = Cell::Wall;
    int width_ = 1;
};

/// Freehand. However fast the stroke, it has no gaps.
class CellBrushTool : public CellDrawingTool {
    Q_OBJECT

public:
    using CellDrawingTool::CellDrawingTool;

    void press(const FieldPointer& pointer) override;
    void move(const FieldPointer& pointer) override;
    QString usage() const override;

private:
    void drawTo(const FieldPointer& pointer);

    Point last_;
    Gesture stroke_ = kNoGesture;
};

/// Shows a shape while it is dragged out, and draws it on release.
class CellShapeTool : public CellDrawingTool {
    Q_OBJECT

public:
    using CellDrawingTool::CellDrawingTool;

    void press(const FieldPointer& pointer) override { start_ = pointer.cell; }
    void release(const FieldPointer& pointer) override;
    void cancel() override { start_.reset(); }
    void paint(QPainter& painter, const Viewport& viewport, const FieldPointer& pointer) const override;

protected:
    /// The shape, as solid blocks of cells that do not overlap.
    virtual std::vector<Rect> blocks(Point start, const FieldPointer& pointer) const = 0;

private:
    std::optional<Point> start_;
};

class CellLineTool : public CellShapeTool {
    Q_OBJECT

public:
    using CellShapeTool::CellShapeTool;
    QString usage() const override;

protected:
    std::vector<Rect> blocks(Point start, const FieldPointer& pointer) const override;
};

class CellRectangleTool : public CellShapeTool {
    Q_OBJECT

public:
    using CellShapeTool::CellShapeTool;
    QString usage() const override;

protected:
    std::vector<Rect> blocks(Point start, const FieldPointer& pointer) const override;
};

class CellFillTool : public CellDrawingTool {
    Q_OBJECT

public:
    using CellDrawingTool::CellDrawingTool;

    void press(const FieldPointer& pointer) override;
    QString usage() const override;
};

}  // namespace robugs
