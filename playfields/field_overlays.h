#pragma once

#include <QObject>
#include <deque>
#include <functional>
#include <vector>

#include "core/base/geometry.h"

class QPainter;

namespace robugs {

class PlayfieldDocument;
class Viewport;

/// What every view of a playfield draws over it, though it is no part of the world.
class FieldOverlays : public QObject {
    Q_OBJECT

public:
    using Sketch = std::function<void(QPainter&, const Viewport&)>;

    explicit FieldOverlays(PlayfieldDocument& document) : document_(document) {}

    /// Shows a sketch of the last edit until the frame includes it, which in a large world takes a while.
    void echo(Sketch sketch);
    /// Stays until another is given.
    void setMarkup(Sketch sketch);
    void paintSketches(QPainter& painter, const Viewport& viewport) const;
    /// They are lit until others are given.
    const std::vector<Point>& highlightedCells() const { return highlightedCells_; }
    void setHighlightedCells(std::vector<Point> cells);

Q_SIGNALS:
    void changed();

private:
    PlayfieldDocument& document_;
    Sketch markup_;
    std::deque<Sketch> echoes_;
    std::vector<Point> highlightedCells_;
};

}  // namespace robugs
