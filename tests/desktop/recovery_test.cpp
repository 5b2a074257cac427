// Work outlives a crash, a failed save and a damaged file, and the next start carries on where the last one ended.

#include "app/desktop/recovery/recovery.h"

#include <QDirIterator>
#include <QDockWidget>
#include <QProcess>
#include <QSettings>
#include <QStatusBar>

#include "app/desktop/opening.h"
#include "app/desktop/recovery/damaged_settings.h"
#include "app/desktop/recovery/session.h"
#include "core/files/disk.h"
#include "core/world/world.h"
#include "tests/desktop/desk.h"
#include "tests/support/no_threads.h"
#include "ui/text.h"

namespace robugs::test {
namespace {

using Leftovers = Prompts::Leftovers;

constexpr auto kVictimFolder = "ROBUGS_TEST_VICTIM_FOLDER";
constexpr auto kSparePen = "playfield = 1\nmap = '''\n...\n...\n'''\n";

QStringList spareCopiesIn(const QString& folder) {
    QStringList paths;
    for (QDirIterator files(folder, {"*.rb", "*.pf"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        paths << files.next();
    return paths;
}

/// An edited robug, of which a spare copy has been made.
struct GuardedDesk : Desk {
    GuardedDesk() {
        open("mité.rb", "robug = 1\n");
        putPart(board(), PartKind::On, {4, 4});
        REQUIRE(holds(1));
    }

    bool holds(int count) const {
        return eventually([&] { return spareCopiesIn(root).size() == count; });
    }

    QString root = file("recovery");
    std::optional<Recovery> recovery{std::in_place, workbench, root, std::chrono::milliseconds(1)};
};

struct NextStart : Desk {
    NextStart(const QString& root, Leftovers answer) : recovery(workbench, root) {
        prompts.onLeftovers = answer;
        recovery.offerLeftovers(*window);
    }

    Recovery recovery;
};

}  // namespace

TEST_CASE_METHOD(GuardedDesk, "A spare copy goes when its work is saved, undone or given up") {
    prompts.answers = {Prompts::Unsaved::Discard};
    use(GENERATE("file.save", "edit.undo", "file.close", "file.quit"));
    recovery.reset();
    CHECK(QDir(root).isEmpty());
}

TEST_CASE_METHOD(GuardedDesk, "The copies of a running program are left alone") {
    CHECK(NextStart(root, Leftovers::Discard).prompts.leftovers.isEmpty());
    CHECK(spareCopiesIn(root).size() == 1);
}

TEST_CASE_METHOD(GuardedDesk, "Work that was left behind is offered back") {
    recovery.reset();
    SECTION("until it is discarded") {
        CHECK(NextStart(root, Leftovers::Later).prompts.leftovers.size() == 1);
        CHECK(NextStart(root, Leftovers::Discard).prompts.leftovers.size() == 1);
        CHECK(QDir(root).isEmpty());
    }
    SECTION("and again if the next run ends badly too") {
        CHECK(sketch(*NextStart(root, Leftovers::Restore).window) == "mité.rb");
        NextStart next(root, Leftovers::Restore);
        CHECK(next.board().document()->isModified());
        next.use("file.save");
        CHECK(loadCircuit(folder / "mité.rb").parts.size() == 1);
        CHECK(holds(0));
    }
    SECTION("in the place of its file's tab, and knowing that the file has changed") {
        saveFile(folder / "mité.rb", "robug = 1\nname = 'Newer'\n");
        Desk next;
        Recovery again(next.workbench, root);
        openFiles(*next.window, {file("mité.rb")});
        next.prompts.onLeftovers = Leftovers::Restore;
        again.offerLeftovers(*next.window);
        CHECK(sketch(*next.window) == "mité.rb");
        CHECK(next.board().circuitDocument()->circuit().parts.size() == 1);
        next.use("file.save");
        CHECK(next.prompts.conflicts.size() == 1);
    }
    SECTION("or pointed out, if its lock names another computer") {
        const QString left = QFileInfo(spareCopiesIn(root).front()).path();
        saveFile(toPath(left + ".lock"), "12345\nrobugs\nelsewhere\n");
        const NextStart next(root, Leftovers::Discard);
        CHECK_THAT(next.window->statusBar()->currentMessage().toStdString(),
                   containing("elsewhere") && containing(left.toStdString()));
        CHECK(spareCopiesIn(root).size() == 1);
    }
    SECTION("unless it is damaged, when it is set aside") {
        const QString copy = spareCopiesIn(root).front();
        saveFile(toPath(copy), GENERATE(true, false) ? readFile(toPath(copy)) + "[[" : "");
        saveFile(toPath(QFileInfo(copy).path() + ".lock"), "");
        CHECK(NextStart(root, Leftovers::Restore).panes().editors().isEmpty());
        CHECK(spareCopiesIn(root) == QStringList{root + "/damaged/" + QFileInfo(copy).fileName()});
    }
}

TEST_CASE_METHOD(Desk, "Work on a file whose name is not UTF-8 is restored, and saved to that file") {
    const std::filesystem::path path = folder / "caf\xE9 100%41.rb";
    const QString root = file("recovery");
    saveFile(path, "robug = 1\n");
    {
        const Recovery recovery(workbench, root, std::chrono::milliseconds(1));
        openFile(*window, path);
        putPart(board(), PartKind::On, {4, 4});
        REQUIRE(eventually([&] { return spareCopiesIn(root).size() == 1; }));
    }
    const NextStart next(root, Leftovers::Restore);
    CHECK(sketch(*next.window) == "caf\uFFFD 100%41.rb");
    next.use("file.save");
    CHECK(next.prompts.conflicts.isEmpty());
    CHECK(loadCircuit(path).parts.size() == 1);
}

TEST_CASE_METHOD(Desk, "Where no thread can be started, a playfield still opens, runs, is guarded and is saved") {
    const QString root = file("recovery");
    const Recovery recovery(workbench, root, std::chrono::milliseconds(1));
    const NoMoreThreads limit;
    open("pen.pf", kSparePen);
    const auto world = field().playfieldDocument();
    type(Qt::Key_F5);
    REQUIRE(eventually([&] { return world->playfield().tick >= 2; }));
    type(Qt::Key_F5);
    world->apply("Draw", [](World& edited) { edited.setCell({1, 1}, Cell::Wall); });
    CHECK(eventually([&] { return spareCopiesIn(root).size() == 1; }));
    use("file.save");
    CHECK(loadPlayfield(folder / "pen.pf").map.count(Cell::Wall) == 1);
    CHECK(eventually([&] { return spareCopiesIn(root).isEmpty(); }));
    CHECK(prompts.errors.empty());
}

TEST_CASE_METHOD(Desk, "The user hears when no spare copy can be made") {
    open("mite.rb", "robug = 1\n");
    const Recovery recovery(workbench, file("mite.rb/recovery"), std::chrono::milliseconds(1));
    putPart(board(), PartKind::On, {4, 4});
    CHECK(eventually([this] { return window->statusBar()->currentMessage().contains("not safe"); }));
}

// The other half of the next test, in a process of its own. It edits, and perhaps saves, until it is killed.
TEST_CASE_METHOD(Desk, "The victim", "[.]") {
    const QString home = qEnvironmentVariable(kVictimFolder);
    REQUIRE_FALSE(home.isEmpty());
    const Recovery recovery(workbench, home + "/recovery", std::chrono::milliseconds(1));
    openFiles(*window, {home + "/pen.pf"});
    const auto world = field().playfieldDocument();
    world->markUnsaved();
    use("file.newRobug");
    putPart(board(), PartKind::On, {4, 4});
    REQUIRE(eventually([&] { return spareCopiesIn(home + "/recovery").size() == 2; }));
    saveFile(toPath(home + "/ready"), "");
    REQUIRE(eventually([&] {
        saveFile(toPath(home + "/pen.pf"), world->capture().fileText({}));
        return false;
    }));
}

TEST_CASE("Work comes back after the program is killed while it writes") {
    const ScratchFolder folder;
    const QString home = QString::fromStdString(folder.path().string());
    saveFile(folder / "pen.pf", kSparePen);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(kVictimFolder, home);
    environment.insert("TMPDIR", home);  // it will not tidy up
    QProcess victim;
    victim.setProcessEnvironment(environment);
    victim.start(QCoreApplication::applicationFilePath(), {"The victim"});
    REQUIRE(eventually([&] { return QFile::exists(home + "/ready"); }));
    CHECK(NextStart(home + "/recovery", Leftovers::Discard).prompts.leftovers.isEmpty());
    victim.kill();
    REQUIRE(victim.waitForFinished(-1));

    CHECK(loadPlayfield(folder / "pen.pf").map.width() == 3);
    const NextStart next(home + "/recovery", Leftovers::Restore);
    QStringList restored;
    for (const Editor* editor : next.panes().editors())
        if (editor->document()->isModified()) restored << editor->document()->title();
    restored.sort();
    CHECK(restored == QStringList{"New robug", "pen.pf"});
}

TEST_CASE_METHOD(Desk, "Files, windows and panes come back at the next start") {
    const SessionKeeper keeper(workbench);
    open("a.pf", kSparePen);
    open("b.rb", "robug = 1\n");
    panes().moveEditor(panes().front(), {nullptr, Side::Right});
    open("c.rb", "robug = 1\n");
    open("d.rb", "robug = 1\n");
    panes().moveEditor(panes().front(), {nullptr, Side::Below});
    use("file.newRobug");
    panes().bringToFront(panes().editors()[1]);
    openEditor(workbench.newWindow(), panes().editors()[0]->document());
    window->setLibraryVisible(false);
    letEventsPass();
    panes().resizeLike({.parts = {{}, {.parts = {{}, {}}, .sizes = {450, 200}}}, .sizes = {800, 560}});
    REQUIRE(sketch(*window) == "a.pf | (b.rb,c.rb / d.rb,New robug)");
    use("file.quit");

    Workbench next(prompts);
    MainWindow& first = next.newWindow();
    SECTION("all of them") {
        REQUIRE(restoreSession(first));
        letEventsPass();
        CHECK(sketch(first) == "a.pf | (b.rb,c.rb / d.rb)");
        CHECK(first.panes().front()->document()->title() == "b.rb");
        const QList<int> heights = first.panes().arrangement().parts.at(1).sizes;
        CHECK(heights[0] > heights[1] + 20);
        CHECK_FALSE(first.findChild<QWidget*>("library")->isVisible());
        REQUIRE(next.windows().size() == 2);
        CHECK(next.windows()[1]->panes().front()->document() == first.panes().editors()[0]->document());
    }
    SECTION("but for a file that has gone") {
        std::filesystem::remove(folder / "a.pf");
        REQUIRE(restoreSession(first));
        CHECK(sketch(first) == "b.rb,c.rb / d.rb");
        CHECK(next.windows().size() == 1);
        CHECK(first.statusBar()->currentMessage().contains("a.pf"));
    }
    SECTION("or none") {
        std::filesystem::remove_all(folder.path());
        CHECK_FALSE(restoreSession(first));
    }
    CHECK(prompts.errors.empty());
}

TEST_CASE_METHOD(Desk, "Each view and the library's place come back at the next start") {
    const SessionKeeper keeper(workbench);
    const auto zoomAndPan = [](QWidget* widget) {
        turnWheel(widget, {200, 150}, 240);
        drag(widget, {200, 150}, {260, 190}, Qt::MiddleButton);
    };
    window->addDockWidget(Qt::RightDockWidgetArea, window->findChild<QDockWidget*>("library"));
    open("a.pf", "playfield = 1\nmap = '''\n" + std::string(40, '.') + '\n' + std::string(40, '.') + "\n'''\n");
    type(Qt::Key_G);
    zoomAndPan(field().canvas());
    open("b.rb", "robug = 1\n[parts]\ngo = {kind = 'on'}\n");
    zoomAndPan(board().boardWidget());
    open("fitted.pf", kSparePen);
    std::vector<Editor::View> views;
    for (const Editor* editor : panes().editors()) views.push_back(editor->view());
    REQUIRE((views[0].zoom > 0 && views[0].panel == "charts" && views[1].zoom > 0 && views[2].zoom == 0));
    use("file.quit");

    Workbench next(prompts);
    MainWindow& first = next.newWindow();
    REQUIRE(restoreSession(first));
    CHECK(first.dockWidgetArea(first.findChild<QDockWidget*>("library")) == Qt::RightDockWidgetArea);
    REQUIRE(first.panes().editors().size() == 3);
    for (std::size_t i = 0; Editor * editor : first.panes().editors()) {
        first.panes().bringToFront(editor);
        letEventsPass();
        const Editor::View& before = views[i++];
        CHECK(editor->view().zoom == before.zoom);
        CHECK((editor->view().centre - before.centre).manhattanLength() < 0.001);
        CHECK(editor->view().panel == before.panel);
    }
}

TEST_CASE_METHOD(Desk, "The window's size comes back even if no file does") {
    const SessionKeeper keeper(workbench);
    window->resize(700, 500);
    letEventsPass();
    use("file.quit");
    Workbench next(prompts);
    CHECK(openFirstWindow(next, {}).width() == 700);
}

TEST_CASE_METHOD(Desk, "Damaged settings are set aside") {
    CHECK(setAsideDamagedSettings().isEmpty());
    const QString path = QSettings().fileName();
    QDir().mkpath(QFileInfo(path).path());
    saveFile(toPath(path), "[view\nnonsense\n");
    CHECK(readFile(toPath(setAsideDamagedSettings())) == "[view\nnonsense\n");
    CHECK(setAsideDamagedSettings().isEmpty());
}

TEST_CASE_METHOD(Desk, "A save that fails can be tried again or go elsewhere") {
    open("mite.rb", "robug = 1\n");
    putPart(board(), PartKind::On, {4, 4});
    prompts.afterFailedSave = {Prompts::FailedSave::Retry, Prompts::FailedSave::SaveAs};
    std::filesystem::remove_all(folder.path());
    const ScratchFolder elsewhere;
    const bool choosesFile = GENERATE(true, false);
    if (choosesFile) prompts.fileToWrite = QString::fromStdString((elsewhere / "safe.rb").string());
    use("file.save");
    CHECK(prompts.errors.size() == 2);
    CHECK(board().document()->isModified() != choosesFile);
    CHECK(std::filesystem::exists(elsewhere / "safe.rb") == choosesFile);
}

TEST_CASE_METHOD(Desk, "A damaged playfield opens without the damage, untitled, if the user agrees") {
    const std::string text =
        kSparePen + std::string("robugs = '''\n0 0 east ant red\n1 0 up ant red\n'''\n[designs.ant]\n");
    open("pen.pf", text);
    CHECK(panes().editors().isEmpty());
    prompts.acceptsDamage = true;
    open("pen.pf", text);
    REQUIRE(prompts.leftOut.size() == 1);
    CHECK(prompts.leftOut[0].startsWith("Line 8: a robug"));
    CHECK(field().playfieldDocument()->playfield().robugs.size() == 1);
    CHECK(field().document()->path().isEmpty());
    CHECK(field().document()->isModified());
    CHECK(readFile(folder / "pen.pf") == text);
}

}  // namespace robugs::test
