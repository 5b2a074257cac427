#pragma once

#include <QWidget>
#include <optional>

#include "playfields/render/playfield_painter.h"
#include "playfields/tools/field_tool.h"
#include "playfields/view/field_cursor.h"

namespace robugs {

class FieldCamera;
class FieldToolbox;

/// Shows what a camera sees. The wheel, the middle button, Space and the arrows move the camera; the left and right
/// buttons go to the current tool.
class FieldCanvas : public QWidget {
    Q_OBJECT

public:
    FieldCanvas(FieldContext context, FieldCamera& camera, FieldToolbox& tools);

    /// The cell of the map that is under the keyboard's cursor, or else under the mouse, if any.
    std::optional<Point> pointedCell() const;
    void cancelGesture();

Q_SIGNALS:
    /// The mouse came in.
    void entered();
    /// The keyboard's cursor moved.
    void hint(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// A tap of Space runs or pauses; held, it turns the left button into a panning hand.
    enum class SpaceKey : std::uint8_t { Up, Down, DownAndUsed };

    FieldPointer pointer() const;
    void escape();
    void refresh();

    FieldContext context_;
    FieldCamera& camera_;
    FieldToolbox& tools_;
    FieldCursor cursor_{context_, camera_, tools_, *this};
    PlayfieldPainter painter_;
    QPointF mouse_;
    bool isMouseInside_ = false;
    bool hasShift_ = false;
    Qt::MouseButton heldButton_ = Qt::NoButton;
    FieldTool* busyTool_ = nullptr;  ///< null while a held button pans
    const FieldTool* lastPressedTool_ = nullptr;
    SpaceKey space_ = SpaceKey::Up;
};

}  // namespace robugs
