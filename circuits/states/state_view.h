#pragma once

#include <QWidget>
#include <optional>

#include "circuits/board/board_camera.h"
#include "circuits/render/diagram_shape.h"

namespace robugs {

class StateSession;

/// The canvas of a state machine, named "states.diagram".
class StateView : public QWidget {
    Q_OBJECT

public:
    explicit StateView(StateSession& session);

    const StateSession& session() const { return session_; }
    QPoint positionOf(QPointF onBoard) const { return camera_.transform().map(onBoard).toPoint(); }
    /// A free place for a state: under the mouse if it is here, or else beside the others.
    Point placeOfInterest() const;
    void zoomBy(double factor);
    void zoomToFit();
    void cancelDrag();
    /// Selects it, and scrolls to it.
    void goTo(DiagramPlace place);
    /// A FindBar::Finder.
    int find(const QString& text, int turn);

Q_SIGNALS:
    void hint(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    struct Drag {
        enum class Kind : std::uint8_t { Pan, Box, Move, Arrow };

        Kind kind = Kind::Pan;
        QPointF start;  ///< on the board
        int from = 0;   ///< the state that an arrow leaves
        std::optional<DiagramShape> preview;
    };

    QPointF mouseOnBoard() const { return camera_.toBoard(mouse_.value_or(rect().center())); }
    std::optional<DiagramPlace> placeUnderMouse() const;
    bool isOnRim(DiagramPlace place) const;
    std::vector<DiagramPlace> allPlaces() const;
    QString describe(DiagramPlace place) const;
    void explainMouse();
    void finishDrag(const Drag& drag);
    void moveSelection(Point shift);

    StateSession& session_;
    BoardCamera camera_;
    bool keepsFitted_ = true;  // until the user moves the camera or a state
    std::optional<QPointF> mouse_;
    std::optional<Drag> drag_;
};

}  // namespace robugs
