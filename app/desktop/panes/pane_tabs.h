#pragma once

#include <QHash>
#include <QTabBar>
#include <optional>

namespace robugs {

/// The flat row of tabs above a pane. It reports a dragged tab, and leaves the moving to its owner.
/// Drags are plain mouse tracking: QDrag cannot tell a drop on the desktop from a cancelled one.
class PaneTabs : public QTabBar {
    Q_OBJECT

public:
    /// Ends the text of a tab with unsaved changes.
    static constexpr auto kModifiedMark = " •";

    explicit PaneTabs(QWidget* parent);

    /// As much of a tab's text as fits: its beginning, and any mark.
    QString shownText(int index) const;

    /// Marks the row whose current tab the menus act on.
    void setInFront(bool inFront);

Q_SIGNALS:
    /// The current tab is being dragged. Positions are global.
    void dragMoved(QPoint at);
    void dragDropped(QPoint at);
    void dragCancelled();

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override;
    void initStyleOption(QStyleOptionTab* option, int index) const override;
    void changeEvent(QEvent* event) override;
    void tabInserted(int index) override;
    void tabRemoved(int index) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintTab(QPainter& painter, int index) const;
    void cancelDrag();
    /// Whether there was one.
    bool endDrag();

    mutable QHash<QString, int> textWidths_;  ///< QTabBar asks for every tab's size whenever one changes
    std::optional<QPoint> pressedAt_;
    bool dragging_ = false;
    bool inFront_ = false;
};

}  // namespace robugs
