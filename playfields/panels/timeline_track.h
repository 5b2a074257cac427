#pragma once

#include <QWidget>
#include <cstdint>
#include <optional>

namespace robugs {

class PlayfieldDocument;

/// The ticks that a playfield can go to, with a mark at each edit and a handle at the present. Dragging seeks.
/// Beneath it stand the oldest tick, the newest, and a line of news.
class TimelineTrack : public QWidget {
    Q_OBJECT

public:
    explicit TimelineTrack(PlayfieldDocument& document);

    QPoint positionOf(std::uint64_t tick) const;
    /// Plain text on why the run paused, how far a seek has come, or where the present is. May be empty.
    QString news() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::uint64_t tickAt(double x) const;
    void paintEditMarks(QPainter& painter) const;
    void paintCaptions(QPainter& painter) const;

    PlayfieldDocument& document_;
    std::optional<std::uint64_t> draggedTo_;
};

}  // namespace robugs
