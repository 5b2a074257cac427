#pragma once

#include <QString>
#include <QStringList>
#include <QWidget>
#include <cstdint>
#include <optional>
#include <vector>

namespace robugs {

struct TimingRow {
    QString name;  ///< plain text
    /// One for each tick. An empty one leaves a gap, as do ticks beyond the end.
    std::vector<std::optional<bool>> bits;
    /// A state machine's row has no bits, but for each tick a place in `stateNames`, or -1.
    std::vector<int> states;
    QStringList stateNames;
};

/// Named rows of bits over ticks, with a cursor that it keeps in view. It knows nothing of where they come from.
/// The wheel with Ctrl zooms. It is as tall as its rows need, so put it in a QScrollArea if they may be many.
class TimingDiagram : public QWidget {
    Q_OBJECT

public:
    explicit TimingDiagram(QWidget* parent = nullptr);

    /// Each row's first bit is that of `firstTick`. They may cover more or fewer ticks than show.
    void setRows(std::vector<TimingRow> rows, std::uint64_t firstTick = 0);
    const std::vector<TimingRow>& rows() const { return rows_; }
    std::optional<bool> bitAt(std::size_t row, std::uint64_t tick) const;
    /// `ticksAhead` says how many follow the cursor, so that scrolling leaves room for them.
    void setCursorTick(std::uint64_t tick, std::uint64_t ticksAhead = 0);
    std::uint64_t cursorTick() const { return cursor_; }
    /// What to say while there are no rows.
    void setPlaceholder(const QString& text);

    std::uint64_t ticksShown() const;
    /// The middle of a tick's column.
    QPoint tickPosition(std::uint64_t tick) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

Q_SIGNALS:
    /// By a click, a drag or the arrow keys. The tick may have no bits. The cursor moves only by setCursorTick.
    void tickClicked(std::uint64_t tick);
    void rowMenuRequested(std::size_t row, QPoint onScreen);
    /// `firstShown` or `ticksShown` may have changed.
    void viewChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    int rowHeight() const;
    int rowTop(std::size_t row) const;
    double leftOf(std::uint64_t tick) const;
    void keepCursorInView();
    void paintRuler(QPainter& painter) const;
    void paintStates(QPainter& painter, std::size_t row) const;
    void paintRow(QPainter& painter, std::size_t row) const;

    std::vector<TimingRow> rows_;
    QString placeholder_;
    std::uint64_t firstTick_ = 0;
    std::uint64_t firstShown_ = 0;
    std::uint64_t cursor_ = 0;
    std::uint64_t ticksAhead_ = 0;
    double tickWidth_ = 10;
    int namesWidth_ = 0;
    bool isDragging_ = false;
};

}  // namespace robugs
