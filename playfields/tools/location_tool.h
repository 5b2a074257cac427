#pragma once

#include "playfields/tools/symmetric_tool.h"

namespace robugs {

/// Places and revalues victory locations with the left button, and removes them with the right.
class LocationTool : public SymmetricTool {
    Q_OBJECT

public:
    using SymmetricTool::SymmetricTool;

    void setPoints(int points) { points_ = points; }

    void press(const FieldPointer& pointer) override;
    void paint(QPainter& painter, const Viewport& viewport, const FieldPointer& pointer) const override;
    QString usage() const override;

private:
    int points_ = 1;
};

}  // namespace robugs
