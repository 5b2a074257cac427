#pragma once

#include <QTimer>
#include <QWidget>
#include <optional>

#include "circuits/board/board_camera.h"
#include "circuits/board/board_focus.h"
#include "circuits/board/board_picking.h"
#include "circuits/render/part_art.h"
#include "circuits/understanding/board_emphasis.h"

namespace robugs {

class BoardPainter;
class BoardSession;

/// Shows a session's board, zooms and pans, and passes the left button to the session's tool and keys to
/// its BoardFocus.
class BoardView : public QWidget {
    Q_OBJECT

public:
    BoardView(BoardSession& session, QWidget* parent);

    QPoint positionOf(Point at) const;
    /// The grid point under the mouse, or the middle one if the mouse is elsewhere.
    Point placeOfInterest() const;
    void zoomBy(double factor);
    void zoomToFit();
    bool isFitted() const { return keepsFitted_; }
    /// The place stays in the middle as the view changes its size, until the user moves the camera or begins to edit.
    void lookAt(QPointF centre, double zoom);
    const BoardCamera& camera() const { return camera_; }
    /// The area of the board that is in view.
    QRectF seen() const { return camera_.visible(size()); }
    void scrollTo(QPointF corner);
    BoardFocus& boardFocus() { return focus_; }
    /// Scrolls to the first selected part.
    void revealSelection();

    /// Fades all that is not responsible; with nothing, nothing.
    void showWhy(std::optional<Why> why);
    void dimParts(PartNames idle);
    /// While it traces, all fades that neither feeds the selection nor is fed by it.
    void setTracing(bool traces);
    void showWorths(PartWorths worths);

    /// For a drag that began in another widget.
    void dragOver(QPoint global);
    void dropAt(QPoint global);

Q_SIGNALS:
    void hint(const QString& text);
    void seenChanged();
    /// A part or a note was double-clicked, and is now the selection.
    void activated();

protected:
    bool event(QEvent* event) override;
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
    struct Pan {
        QPointF start;
        QPointF last;
        bool moved = false;
    };

    BoardPointer pointerAt(QPointF position, Qt::KeyboardModifiers keys = {}) const;
    bool flipSwitchAt(const QMouseEvent& event);
    void track(QPointF position);
    void refresh();
    void traceSelection();
    void cameraMoved();
    void bringIntoView(const QRectF& area);
    void scrollTowardsMouse();
    void paintSelection(BoardPainter& painter, const QRectF& visible) const;
    void paintWelcome(QPainter& painter) const;
    void paintCue(QPainter& painter) const;

    BoardSession& session_;
    PartArt art_;
    BoardCamera camera_;
    BoardEmphasis emphasis_;
    BoardFocus focus_{session_};
    bool keepsFitted_;  // until the user moves the camera or begins to edit
    bool traces_ = false;
    bool showsGestureHint_ = false;
    QString focusHint_;  // while it is the one that shows
    std::optional<QPointF> keptCentre_;
    std::optional<QPointF> mouse_;
    std::optional<Pan> pan_;
    QTimer edgeScroll_;
};

}  // namespace robugs
