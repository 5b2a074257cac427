#pragma once

#include <functional>
#include <vector>

#include "ui/hairline_splitter.h"

class QStackedWidget;
class QTabBar;
class QToolBar;

namespace robugs {

/// A playfield's canvas with a drawer of tabs, which lies beside it in a wide editor and under it in a narrow one.
/// So a page must suit both a tall shape, from 320 x 400, and a flat one, from 480 x 140.
class InsightDrawer : public HairlineSplitter {
    Q_OBJECT

public:
    struct Tab {
        QString id;  ///< becomes the page's object name
        QString title;
        QString tip;
        /// Called when the tab is first seen. The page's `actions()` become buttons beside the tabs.
        /// A page does no work while it is not visible, and catches up in its showEvent.
        std::function<QWidget*()> makePage;
    };

    /// The action that opens and closes it, "playfield.insight", belongs to `owner`.
    explicit InsightDrawer(QWidget* owner);

    /// Call it once, before anything else.
    void setCanvas(QWidget* canvas);
    void addTab(Tab tab);
    /// Opens the drawer too.
    void showTab(const QString& id);
    /// Empty while the drawer is closed.
    QString shownTab() const;
    bool isOpen() const;
    void setOpen(bool open);
    /// How much of the room the drawer takes, from 0 to 1.
    void setShare(double share);
    QAction* toggleAction() const { return toggle_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showCurrentPage();
    void shareRoom();

    std::vector<Tab> tabs_;
    QWidget* drawer_;
    QTabBar* tabBar_;
    QToolBar* pageActions_;
    QStackedWidget* pages_;
    QAction* toggle_;
    double share_ = 0.42;  ///< of the room, that the drawer takes
};

}  // namespace robugs
