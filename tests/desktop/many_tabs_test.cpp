#include <QIconEngine>

#include "app/desktop/opening.h"
#include "app/desktop/panes/pane.h"
#include "app/desktop/panes/pane_tabs.h"
#include "tests/desktop/desk.h"

namespace robugs::test {
namespace {

struct CountingIcon : QIconEngine {
    explicit CountingIcon(int& count) : paints(count) {}

    QIconEngine* clone() const override { return new CountingIcon(paints); }
    void paint(QPainter*, const QRect&, QIcon::Mode, QIcon::State) override { ++paints; }

    int& paints;
};

struct CountingRobug : CircuitDocument {
    QString contentName() const override {
        ++titles;
        return "Counted";
    }

    mutable int titles = 0;
};

}  // namespace

TEST_CASE("opening one more tab does no work for those that are out of sight") {
    int paints = 0;
    Desk desk;
    const auto first = std::make_shared<CountingRobug>();
    Editor& hidden = openEditor(*desk.window, first);
    for (int tab = 0; tab < 20; ++tab) openNewRobug(*desk.window);
    PaneTabs* tabs = desk.panes().panes().front()->tabs();
    tabs->setTabIcon(0, QIcon(new CountingIcon(paints)));
    letEventsPass();
    first->titles = paints = 0;

    openNewRobug(*desk.window);
    tabs->grab();
    CHECK(first->titles == 0);
    CHECK(paints == 0);
    CHECK_FALSE(hidden.updatesEnabled());

    desk.panes().bringToFront(&hidden);
    tabs->grab();
    CHECK(paints > 0);
    CHECK(std::ranges::all_of(hidden.findChildren<QWidget*>(), &QWidget::updatesEnabled));
    CHECK(tabs->tabRect(0).contains(tabs->tabButton(0, QTabBar::RightSide)->geometry()));
}

}  // namespace robugs::test
