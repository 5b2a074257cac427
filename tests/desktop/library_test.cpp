#include <QApplication>
#include <QDir>
#include <QEnterEvent>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QScopeGuard>
#include <QSettings>
#include <QStyle>
#include <QTabWidget>
#include <QTest>

#include "app/desktop/opening.h"
#include "app/desktop/window/theme_setting.h"
#include "playfields/robugs/robug_hand.h"
#include "playfields/transport.h"
#include "tests/desktop/desk.h"
#include "ui/examples.h"
#include "ui/text.h"

namespace robugs::test {
namespace {

/// Scrolls to an example, and returns where it then is in the list's viewport.
QPoint examplePlace(QListView& list, const QString& name) {
    const QModelIndexList found = list.model()->match(list.model()->index(0, 0), Qt::DisplayRole, name);
    REQUIRE(found.size() == 1);
    list.scrollTo(found.front());
    return list.visualRect(found.front()).center();
}

}  // namespace

TEST_CASE("Without files the program opens on a running world, which may be closed without a question") {
    ScriptedPrompts prompts;
    Workbench workbench(prompts);
    MainWindow& window = openFirstWindow(workbench, {});
    const auto world = std::dynamic_pointer_cast<PlayfieldDocument>(window.panes().front()->document());
    const std::uint64_t start = world->playfield().tick;
    CHECK(eventually([&] { return world->playfield().tick > start; }));
    CHECK(window.close());
    letEventsPass();
}

TEST_CASE("With files the program opens those that it can, and nothing else") {
    ScriptedPrompts prompts;
    Workbench workbench(prompts);
    const auto hunter = QString::fromStdString(sourcePath("examples/robugs/hunter.rb").string());
    CHECK(sketch(openFirstWindow(workbench, {toPath(hunter + ".missing"), toPath(hunter)})) == "hunter.rb");
    CHECK(prompts.errors.size() == 1);
}

TEST_CASE("Every example is built in") {
    CHECK(examplePaths("robugs").size() == std::ssize(sourceFiles("examples/robugs", ".rb")));
    CHECK(examplePaths("chips").size() == std::ssize(sourceFiles("examples/chips", ".rb")));
    CHECK(examplePaths("playfields").size() == std::ssize(sourceFiles("examples/playfields", ".pf")));
}

TEST_CASE_METHOD(Desk, "The library opens an untitled copy") {
    auto& list = *window->findChild<QListView*>("library.robugs");
    doubleClick(list.viewport(), examplePlace(list, "Hunter"));
    CHECK(sketch(*window) == "Hunter");
    CHECK(board().document()->path().isEmpty());
    CHECK_FALSE(board().document()->isModified());
}

TEST_CASE_METHOD(Desk, "The library lists the user's files as they are saved, and can be searched") {
    const auto forget = qScopeGuard([] { QSettings().remove("library/folder"); });
    prompts.filesToOpen = {file("mine")};
    use("library.folder");
    const auto firstOn = [this](const char* shelf) {
        return window->findChild<QListView*>(shelf)->model()->index(0, 0).data().toString();
    };
    REQUIRE(QDir().mkpath(file("mine/parts")));
    open("bug.rb", "robug = 1\n[parts]\nmotor = { kind = 'thruster' }");
    saveAs("mine/<b>bug.rb");
    CHECK(eventually([&] { return firstOn("library.robugs") == "<b>bug"; }));
    open("chip.rb", "robug = 1\n[parts]\nin = { kind = 'input' }");
    saveAs("mine/parts/pin.rb");
    CHECK(eventually([&] { return firstOn("library.chips") == "pin"; }));

    auto& list = *window->findChild<QListView*>("library.robugs");
    doubleClick(list.viewport(), examplePlace(list, "<b>bug"));
    CHECK(board().document()->path() == file("mine/<b>bug.rb"));
    QTest::keyClicks(window->findChild<QLineEdit*>("library.search"), "langton marks");
    CHECK(window->findChild<QListView*>("library.playfields")->isVisible());
    CHECK(firstOn("library.playfields") == "Langton's ant");
    CHECK(list.model()->rowCount() == 0);
}

TEST_CASE_METHOD(Desk, "A chip is dragged from the library onto a board") {
    open("new.rb", "robug = 1\n");
    auto& list = *window->findChild<QListView*>("library.chips");
    window->findChild<QWidget*>("library")->findChild<QTabWidget*>()->setCurrentWidget(&list);
    letEventsPass();
    const QPoint target = board().boardWidget()->mapToGlobal(board().placePosition({8, 8}));
    drag(list.viewport(), examplePlace(list, "Timer"), list.viewport()->mapFromGlobal(target));
    CHECK(eventually([&] { return board().circuitDocument()->circuit().parts.contains("timer"); }));
}

TEST_CASE_METHOD(Desk, "Placing a robug always leaves a playfield in sight") {
    auto& list = *window->findChild<QListView*>("library.robugs");
    click(list.viewport(), examplePlace(list, "Hunter"));
    qsizetype tabs = 2;
    SECTION("a new one in an empty window") {
        tabs = 1;
    }
    SECTION("a new one beside a circuit") {
        use("file.newRobug");
    }
    SECTION("one from behind the circuit's tab") {
        use("file.newPlayfield");
        use("file.newRobug");
    }
    use("library.place");
    letEventsPass();
    CHECK(panes().editors().size() == tabs);
    for (const Editor* editor : panes().editors()) CHECK(editor->isVisible());

    click(field().canvas(), field().cellPosition({5, 5}));
    PlayfieldDocument& world = *field().playfieldDocument();
    world.settle();
    const Robug* dropped = world.playfield().robugAt({5, 5});
    REQUIRE(dropped != nullptr);
    CHECK(world.playfield().designOf(*dropped).circuit().name == "Hunter");

    use("library.place");
    type(Qt::Key_Escape);
    CHECK(workbench.hand()->carried() == nullptr);
}

TEST_CASE_METHOD(Desk, "A robug that is dragged from the library lands on a playfield, or else opens") {
    auto& list = *window->findChild<QListView*>("library.robugs");
    const auto dragHunter = [&list](const QWidget* target, QPoint at) {
        drag(list.viewport(), examplePlace(list, "Hunter"), list.viewport()->mapFromGlobal(target->mapToGlobal(at)));
    };
    dragHunter(&panes(), {50, 50});
    CHECK(sketch(*window) == "Hunter");

    use("file.newPlayfield");
    letEventsPass();
    dragHunter(field().canvas(), field().cellPosition({2, 3}));
    field().playfieldDocument()->settle();
    CHECK(field().playfieldDocument()->playfield().robugAt({2, 3}) != nullptr);
    CHECK(workbench.hand()->carried() == nullptr);
}

TEST_CASE_METHOD(Desk, "In the dark theme, menus have an edge and a tool bar's overflow arrow shows") {
    use("view.darkTheme");
    const int ground = QApplication::palette().window().color().lightness();
    QMenu menu(window);
    menu.addAction("Item");
    CHECK(menu.grab().toImage().pixelColor(0, 5).lightness() > ground + 40);
    const QImage arrow =
        window->style()->standardIcon(QStyle::SP_ToolBarHorizontalExtensionButton).pixmap(24).toImage();
    int lightest = 0;
    for (int x = 0; x < arrow.width(); ++x)
        lightest = std::max(lightest, arrow.pixelColor(x, arrow.height() / 2).lightness());
    CHECK(lightest > ground + 100);
    use("view.lightTheme");
}

TEST_CASE_METHOD(Desk, "The theme is applied and remembered") {
    CHECK(rememberedTheme() == Theme::System);
    use("view.darkTheme");
    CHECK(isDarkTheme());
    CHECK(rememberedTheme() == Theme::Dark);
    use("view.lightTheme");
    CHECK_FALSE(isDarkTheme());
}

TEST_CASE_METHOD(Desk, "Space reaches the playfield under the mouse after a click in the library") {
    open("pen.pf", "playfield = 1\nmap = '''\n...\n...\n'''\n");
    window->findChild<QWidget*>("library")->findChild<QListView*>()->setFocus();
    QEnterEvent enter({5, 5}, {5, 5}, {5, 5});
    QApplication::sendEvent(field().canvas(), &enter);
    type(Qt::Key_Space);
    CHECK(field().playfieldDocument()->transport().isRunning());
}

}  // namespace robugs::test
