#pragma once

#include <QImage>
#include <QWidget>
#include <memory>

#include "core/world/playfield.h"
#include "playfields/render/viewport.h"

namespace robugs {

/// A small picture of a whole playfield with a frame round what a view shows. Its size hint has the playfield's shape.
class Minimap : public QWidget {
    Q_OBJECT

public:
    explicit Minimap(QWidget* parent = nullptr);

    /// Cheap enough for every frame: a large playfield is redrawn only a few times a second, and never while hidden.
    void setPlayfield(std::shared_ptr<const Playfield> playfield);
    void setViewport(const Viewport& viewport);

Q_SIGNALS:
    /// The user clicked or dragged to this place; see Viewport::setCentre.
    void centreChosen(QPointF place);
};

}  // namespace robugs
