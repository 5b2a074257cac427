#pragma once

#include <QImage>
#include <QTimer>
#include <QWidget>

#include "core/history/frame.h"
#include "playfields/render/colours.h"
#include "playfields/render/viewport.h"

namespace robugs {

/// A small picture of a whole playfield with a frame round what a view shows. Its size hint has the playfield's shape.
class Minimap : public QWidget {
    Q_OBJECT

public:
    explicit Minimap(QWidget* parent = nullptr);

    /// Cheap enough for every frame: a large playfield is redrawn only a few times a second, and never while hidden.
    void setPlayfield(FieldIndexPtr index);
    void setViewport(const Viewport& viewport);
    void setColours(ColourScheme colours);

    QSize sizeHint() const override;

Q_SIGNALS:
    /// The user clicked or dragged to this place; see Viewport::setCentre.
    void centreChosen(QPointF place);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    Viewport whole() const;

    FieldIndexPtr index_;
    bool isStale_ = true;
    Viewport viewport_;
    ColourScheme colours_;
    QImage picture_;
    QTimer rest_;  ///< runs after a costly picture
};

}  // namespace robugs
