#pragma once

#include <optional>

#include "playfields/tools/field_tool.h"

namespace robugs {

/// Marks a rectangle of cells for Cut, Copy and Delete, which then take all that is in it.
class RegionTool : public FieldTool {
    Q_OBJECT

public:
    using FieldTool::FieldTool;

    /// The marked cells that are on the map, if there are any.
    std::optional<Rect> region() const;
    void setRegion(Rect region);
    /// One undo step.
    void erase(const QString& label) const;
    /// The mark shows wherever the mouse is.
    void paintRegion(QPainter& painter, const Viewport& viewport) const;

    void press(const FieldPointer& pointer) override;
    void move(const FieldPointer& pointer) override;
    void release(const FieldPointer& pointer) override;
    void cancel() override;
    void paint(QPainter& /*painter*/, const Viewport& /*viewport*/, const FieldPointer& /*pointer*/) const override {}
    QString usage() const override;

Q_SIGNALS:
    void regionChanged();

private:
    Rect region_;
    std::optional<Point> corner_;  ///< where the drag began
};

}  // namespace robugs
