#include <QEnterEvent>
#include <QMenuBar>
#include <QPointer>
#include <QRubberBand>
#include <QScopeGuard>
#include <QScreen>
#include <QTest>
#include <QWindow>

#include "app/desktop/panes/drop_place.h"
#include "app/desktop/panes/pane.h"
#include "app/desktop/panes/pane_tabs.h"
#include "tests/desktop/desk.h"

namespace robugs::test {
namespace {

struct ThreeTabs : Desk {
    ThreeTabs() {
        // Small enough for the offscreen platform's screen, with room beside it.
        window->setLibraryVisible(false);
        for (const char* name : {"a", "b", "c"}) open(name, "robug = 1\n");
        window->resize(600, 500);
        letEventsPass();
    }

    Editor* editor(const QString& title) const {
        for (Editor* candidate : workbench.editors())
            if (candidate->document()->title() == title) return candidate;
        FAIL("no tab is called " << title.toStdString());
        return nullptr;
    }

    Pane* pane(const QString& title) const { return windowOf(*editor(title)).panes().paneOf(editor(title)); }

    QPoint tabPlace(const QString& title) const {
        return pane(title)->tabs()->tabRect(static_cast<int>(pane(title)->editors().indexOf(editor(title)))).center();
    }

    /// A global position, as fractions of the pane that holds a tab.
    QPoint inPane(const QString& title, double x, double y) const {
        const Pane* target = pane(title);
        return target->mapToGlobal(QPointF(target->width() * x, target->height() * y)).toPoint();
    }

    void dragTab(const QString& title, QPoint to) const {
        PaneTabs* tabs = pane(title)->tabs();
        drag(tabs, tabPlace(title), tabs->mapFromGlobal(to));
        letEventsPass();
    }
};

}  // namespace

TEST_CASE_METHOD(Desk, "Crowded tabs keep the beginning of their names, and the mark of unsaved changes") {
    for (int i = 0; i < 14; ++i) open(QString("wanderer-of-the-meadow-%1.rb").arg(i), "robug = 1\n");
    putPart(board(), PartKind::On, {4, 4});
    const QString shown = panes().panes().front()->tabs()->shownText(13);
    CHECK(shown.startsWith("wander"));
    CHECK(shown.endsWith("… •"));
}

TEST_CASE_METHOD(ThreeTabs, "The Window menu splits, detaches and gathers tabs") {
    use("window.splitRight");
    CHECK(sketch(*window) == "a,b | c");
    CHECK_FALSE(action(window, "window.splitDown")->isEnabled());

    click(pane("a")->tabs(), tabPlace("a"));
    use("window.splitDown");
    CHECK(sketch(*window) == "(b / a) | c");
    for (const char* title : {"a", "b", "c"}) CHECK(editor(title)->isVisible());

    use("window.detach");
    REQUIRE(workbench.windows().size() == 2);
    CHECK(sketch(*window) == "b | c");
    CHECK(sketch(*workbench.windows()[1]) == "a");

    use("window.gather");
    CHECK(workbench.windows().size() == 1);
    CHECK(sketch(*window) == "b,c,a");
}

TEST_CASE_METHOD(ThreeTabs, "A dragged tab goes where it is dropped") {
    SECTION("among the tabs") {
        dragTab("a", pane("b")->tabs()->mapToGlobal(tabPlace("b") + QPoint(9, 0)));
        CHECK(sketch(*window) == "b,a,c");
        dragTab("c", inPane("c", 0.01, 0.02));
        CHECK(sketch(*window) == "c,b,a");
    }
    SECTION("at an edge, and back") {
        dragTab("b", inPane("a", 0.05, 0.5));
        CHECK(sketch(*window) == "b | a,c");
        dragTab("c", inPane("b", 0.5, 0.9));
        CHECK(sketch(*window) == "(b / c) | a");
        CHECK(panes().front() == editor("c"));
        dragTab("a", inPane("b", 0.5, 0.5));
        CHECK(sketch(*window) == "b,a / c");
    }
    SECTION("outside the window, and back") {
        dragTab("b", window->frameGeometry().bottomRight() + QPoint(20, 20));
        REQUIRE(workbench.windows().size() == 2);
        CHECK(sketch(*window) == "a,c");
        dragTab("b", inPane("a", 0.5, 0.15));
        CHECK(workbench.windows().size() == 1);
        CHECK(sketch(*window) == "b / a,c");
    }
    SECTION("unless Escape is pressed") {
        PaneTabs* tabs = pane("a")->tabs();
        const QPoint edge = tabs->mapFromGlobal(inPane("a", 0.5, 0.9));
        const auto marker = [this] { return panes().findChild<QRubberBand*>({}, Qt::FindDirectChildrenOnly); };
        press(tabs, tabPlace("a"));
        moveHeld(tabs, edge);
        CHECK(marker() != nullptr);
        QTest::keyClick(tabs, Qt::Key_Escape);
        release(tabs, edge);
        CHECK(marker() == nullptr);
        CHECK(sketch(*window) == "a,b,c");
    }
}

TEST_CASE_METHOD(ThreeTabs, "Where windows' places are hidden, a tab goes to the window that the pointer enters") {
    use("window.detach");
    MainWindow& other = windowOf(*editor("c"));
    other.setGeometry(window->geometry());  // as Wayland has it
    other.raise();
    letEventsPass();
    setWindowPlacesHidden(true);
    const auto restore = qScopeGuard([] { setWindowPlacesHidden(false); });
    const QPoint outside = window->frameGeometry().bottomRight() + QPoint(20, 20);
    SECTION("its own") {
        dragTab("b", inPane("a", 0.5, 0.9));
        CHECK(sketch(*window) == "a / b");
    }
    SECTION("another") {
        dragTab("b", outside);
        const QPointF at = other.mapFromGlobal(inPane("c", 0.5, 0.9));
        QEnterEvent enter(at, at, other.mapToGlobal(at));
        QApplication::sendEvent(other.windowHandle(), &enter);
        CHECK(eventually([&] { return sketch(other) == "c / b"; }));
    }
    SECTION("or a new one") {
        dragTab("b", outside);
        CHECK(eventually([&] { return workbench.windows().size() == 3; }));
        CHECK(sketch(other) == "c");
    }
}

TEST_CASE_METHOD(ThreeTabs, "Tabs are reached and closed by key and by mouse") {
    type(Qt::Key_Tab, Qt::ControlModifier);
    CHECK(panes().front() == editor("a"));
    type(Qt::Key_PageUp, Qt::ControlModifier);
    CHECK(panes().front() == editor("c"));
    type(Qt::Key_W, Qt::ControlModifier);
    CHECK(sketch(*window) == "a,b");
    click(pane("a")->tabs(), tabPlace("a"), Qt::MiddleButton);
    CHECK(sketch(*window) == "b");
    QWidget* cross = pane("b")->tabs()->tabButton(0, QTabBar::RightSide);
    click(cross, cross->rect().center());
    CHECK(panes().front() == nullptr);
    CHECK_FALSE(action(window, "file.save")->isEnabled());
}

TEST_CASE_METHOD(Desk, "The menus act on the editor that was last clicked") {
    type(Qt::Key_N, Qt::ControlModifier);
    CircuitEditor& robug = board();
    putPart(robug, PartKind::On, {4, 4});
    type(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
    const PlayfieldEditor& pen = field();
    use("window.splitRight");
    letEventsPass();
    const auto showsMenusOf = [this](const Editor& editor) {
        return window->menuBar()->actions().contains(editor.menus().front()->menuAction());
    };
    CHECK(showsMenusOf(pen));
    CHECK_FALSE(action(window, "edit.undo")->isEnabled());

    click(robug.boardWidget(), {5, 5});
    CHECK(showsMenusOf(robug));
    CHECK_FALSE(showsMenusOf(pen));
    type(Qt::Key_A, Qt::ControlModifier);
    type(Qt::Key_Delete);
    CHECK(robug.circuitDocument()->circuit().parts.empty());
    type(Qt::Key_Z, Qt::ControlModifier);
    CHECK(robug.circuitDocument()->circuit().parts.size() == 1);
    type(Qt::Key_Y, Qt::ControlModifier);
    CHECK(robug.circuitDocument()->circuit().parts.empty());
}

TEST_CASE_METHOD(Desk, "A letter typed in an open menu chooses its item, not the editor's tool") {
    use("file.newPlayfield");
    QMenuBar* bar = window->menuBar();
    click(bar, bar->actionGeometry(bar->actions().front()).center());
    type(Qt::Key_R);
    CHECK(sketch(*window) == "Pen,New robug");
}

TEST_CASE_METHOD(Desk, "No two actions in reach share a shortcut") {
    use(GENERATE("file.newRobug", "file.newPlayfield"));
    if (QAction* states = window->findChild<QAction*>("states.show"); GENERATE(false, true) && states != nullptr)
        states->trigger();
    QMap<QKeySequence, QString> owners;
    for (const QAction* candidate : window->findChildren<QAction*>()) {
        if (!candidate->isVisible()) continue;
        for (const QKeySequence& keys : candidate->shortcuts()) {
            INFO(keys.toString().toStdString()
                 << ": " << candidate->objectName().toStdString() << " and " << owners.value(keys).toStdString());
            CHECK_FALSE(owners.contains(keys));
            owners.insert(keys, candidate->objectName());
        }
    }
}

TEST_CASE("No window outlives the workbench, even one that has only just closed") {
    QPointer<QWidget> window;
    {
        const Desk desk;
        window = desk.window;
        desk.use("file.quit");
    }
    CHECK(window == nullptr);
}

}  // namespace robugs::test
