#include <QApplication>
#include <QDialog>
#include <QDropEvent>
#include <QFileInfo>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QProcess>
#include <QPushButton>
#include <QSvgRenderer>
#include <QTest>
#include <QThread>
#include <QTimer>

#include "app/desktop/dialog_prompts.h"
#include "app/desktop/files/recent_files.h"
#include "app/desktop/opening.h"
#include "app/desktop/recovery/session.h"
#include "core/base/version.h"
#include "core/files/disk.h"
#include "core/files/files.h"
#include "tests/desktop/desk.h"
#include "ui/background_job.h"
#include "ui/text.h"

namespace robugs::test {
namespace {

using Unsaved = Prompts::Unsaved;

constexpr auto kTinyPlayfield = "playfield = 1\nmap = '''\n#..\n.*.\n'''\n";

struct EditedRobug : Desk {
    EditedRobug() {
        open("mite.rb", "robug = 1\n");
        putPart(board(), PartKind::On, {4, 4});
        REQUIRE(window->isWindowModified());
    }

    std::size_t partsOnDisk() const { return loadCircuit(folder / "mite.rb").parts.size(); }
};

struct ProgramRun {
    int status;
    std::string out;
    std::string errors;
};

/// Runs the real program where there is no display.
ProgramRun runRobugs(const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_RUNTIME_DIR"})
        environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(QCoreApplication::applicationDirPath() + "/robugs", arguments);
    REQUIRE(process.waitForFinished(-1));
    REQUIRE(process.exitStatus() == QProcess::NormalExit);
    return {process.exitCode(), process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

}  // namespace

TEST_CASE_METHOD(EditedRobug, "Unsaved work is not dropped without a question") {
    SECTION("Cancel keeps it open, however it is closed") {
        use("file.close");
        CHECK_FALSE(window->close());
        use("file.quit");
        CHECK(prompts.askedAbout == QStringList{"mite.rb", "mite.rb", "mite.rb"});
        CHECK(sketch(*window) == "mite.rb");
    }
    SECTION("Save writes it") {
        prompts.answers = {Unsaved::Save};
        use("file.quit");
        CHECK(workbench.windows().isEmpty());
        CHECK(partsOnDisk() == 1);
    }
    SECTION("Discard leaves the file alone") {
        prompts.answers = {Unsaved::Discard};
        use("file.close");
        CHECK(panes().front() == nullptr);
        CHECK(partsOnDisk() == 0);
    }
    SECTION("only the last view asks") {
        use("window.duplicate");
        use("window.detach");
        CHECK(workbench.windows()[1]->close());
        CHECK(prompts.askedAbout.isEmpty());
        use("window.duplicate");
        prompts.answers = {Unsaved::Discard};
        CHECK(window->close());
        CHECK(prompts.askedAbout.size() == 1);
    }
    SECTION("a save that fails closes nothing") {
        std::filesystem::remove_all(folder.path());
        prompts.answers = {Unsaved::Save};
        use("file.close");
        REQUIRE(prompts.errors.size() == 1);
        CHECK_THAT(prompts.errors[0], containing("mite.rb"));
        CHECK(board().document()->isModified());
    }
}

TEST_CASE_METHOD(EditedRobug, "Only a save that works changes the document's file and its modified mark") {
    saveAs("no such folder/other.rb");
    CHECK(prompts.errors.size() == 1);
    CHECK(board().document()->path() == file("mite.rb"));
    CHECK(window->isWindowModified());

    type(Qt::Key_S, Qt::ControlModifier);
    CHECK(partsOnDisk() == 1);
    CHECK_FALSE(window->isWindowModified());
}

TEST_CASE_METHOD(Desk, "An untitled document is offered a safe file name") {
    use("file.newRobug");
    board().circuitDocument()->edit("Rename", {.name = "../Ünal's <b>bug</b>"});
    use("file.save");
    CHECK(QFileInfo(prompts.lastSuggestion).fileName().toStdString() == "ünal-s-b-bug-b.rb");
    CHECK(board().document()->isModified());
}

TEST_CASE_METHOD(Desk, "A bad file is refused with its line, and opens nothing") {
    open("bad.rb", "robug = 1\n[parts]\nx = { kind = \"thrustre\" }\n");
    REQUIRE(prompts.errors.size() == 1);
    CHECK_THAT(prompts.errors[0], containing("bad.rb:3"));
    CHECK(panes().editors().isEmpty());
}

TEST_CASE_METHOD(Desk, "A file that is opened again is another world") {
    open("pen & ink.pf", kTinyPlayfield);
    const auto first = field().playfieldDocument();

    SECTION("from the recent files") {
        auto* recent = window->findChild<QMenu*>("file.recent");
        recent->popup({});
        CHECK(recent->actions().front()->text().startsWith("pen && ink.pf"));
        QTest::keyClick(recent, Qt::Key_Down);
        QTest::keyClick(recent, Qt::Key_Return);
    }
    SECTION("dropped on the window") {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(file("pen & ink.pf"))});
        QDragEnterEvent enter(QPoint(9, 9), Qt::CopyAction | Qt::MoveAction, &files, Qt::LeftButton, Qt::ShiftModifier);
        QApplication::sendEvent(window, &enter);
        QDropEvent drop({9, 9}, Qt::CopyAction | Qt::MoveAction, &files, Qt::LeftButton, Qt::ShiftModifier);
        QApplication::sendEvent(window, &drop);
        CHECK(drop.dropAction() == Qt::CopyAction);
    }
    REQUIRE(eventually([this] { return panes().editors().size() == 2; }));
    useAction(&field(), "playfield.step");
    field().playfieldDocument()->settle();
    first->settle();
    CHECK(field().playfieldDocument()->playfield().tick == 1);
    CHECK(first->playfield().tick == 0);
}

TEST_CASE_METHOD(Desk, "A long job leaves the window alive and can be cancelled") {
    QTimer user;
    QObject::connect(&user, &QTimer::timeout, [this] {
        const auto* dialog = window->findChild<QDialog*>("job");
        if (dialog != nullptr) click(dialog->findChild<QPushButton*>(), {5, 5});
    });
    user.start(20);
    const auto endless = [](const Progress& progress) {
        for (;; QThread::msleep(1)) report(progress, 0.5);
    };
    CHECK_THROWS_AS(runInBackground(window, "Waiting", endless), Cancelled);
}

TEST_CASE_METHOD(Desk, "Export Picture writes a picture and leaves the document's file alone") {
    open("pen.pf", kTinyPlayfield);
    prompts.fileToWrite = file("pen.png");
    use("file.export");
    const QImage picture(file("pen.png"));
    CHECK(picture.width() > picture.height());
    CHECK(field().document()->path() == file("pen.pf"));
}

TEST_CASE("robugs --export draws both kinds of file in both formats without a display") {
    const ScratchFolder folder;
    const auto input = QString::fromStdString(
        sourcePath(GENERATE("examples/robugs/hunter.rb", "examples/playfields/maze.pf")).string());
    const auto png = QString::fromStdString((folder / "out.png").string());
    const auto svg = QString::fromStdString((folder / "out.SVG").string());
    for (const QString& output : {png, svg}) {
        const ProgramRun run = runRobugs({"--export", output, input});
        CHECK(run.status == 0);
        CHECK(run.errors.empty());
    }
    const QImage image(png);
    QSet<QRgb> colours;
    for (int y = 0; y < image.height(); y += 3)
        for (int x = 0; x < image.width(); x += 3) colours.insert(image.pixel(x, y));
    CHECK(colours.size() > 10);
    CHECK(QSvgRenderer(svg).isValid());
    CHECK_THAT(readFile(toPath(svg)), containing("<path"));
}

TEST_CASE("robugs explains itself and its refusals without a display") {
    const ScratchFolder folder;
    const auto in = [&](const char* name) { return QString::fromStdString((folder / name).string()); };
    const auto hunter = QString::fromStdString(sourcePath("examples/robugs/hunter.rb").string());
    CHECK_THAT(runRobugs({"--help"}).out, containing("--export"));
    CHECK_THAT(runRobugs({"--version"}).out, containing(version()));

    const auto checkRefusal = [](const QStringList& arguments, int status, const char* word) {
        const ProgramRun run = runRobugs(arguments);
        CHECK(run.status == status);
        CHECK_THAT(run.errors, containing(word));
    };
    checkRefusal({"--exprot"}, 2, "exprot");
    checkRefusal({"--export", in("out.png")}, 2, "FILE");
    checkRefusal({"--export", in("out.png"), in("missing.rb")}, 1, "missing.rb");
    checkRefusal({"--export", in("out.gif"), hunter}, 1, ".png or .svg");
    checkRefusal({"--export", in("nowhere/out.png"), hunter}, 1, "out.png");
    CHECK(std::filesystem::is_empty(folder.path()));
}

TEST_CASE("robugs lets Qt's own options through") {
    const ProgramRun run = runRobugs(
        {"-platform", "offscreen", "-style=fusion", "-session", "a_b", "-display", ":9", "-reverse", "--version"});
    CHECK(run.status == 0);
    CHECK_THAT(run.out, containing(version()));
}

TEST_CASE("A name with a dot in it is saved with its extension") {
    const ScratchFolder folder;
    const QString start = QString::fromStdString((folder / "start.pf").string());
    const auto savedAs = [&](const QString& typed) {
        QTimer::singleShot(0, [&] {
            auto* name = QApplication::activeModalWidget()->findChild<QLineEdit*>("fileNameEdit");
            name->selectAll();
            QTest::keyClicks(name, typed + '\r');
        });
        return QFileInfo(DialogPrompts().chooseFileToWrite(nullptr, "Save", start, {{"Playfields", "pf"}}))
            .fileName()
            .toStdString();
    };
    CHECK(savedAs("level-0.3") == "level-0.3.pf");
    CHECK(savedAs("level-0.3.PF") == "level-0.3.PF");
}

TEST_CASE_METHOD(Desk, "A file whose name is not UTF-8 is opened, saved in place and found again") {
    const std::filesystem::path path = folder / "caf\xE9 100%41.rb";
    saveFile(path, "robug = 1\n");
    const SessionKeeper keeper(workbench);
    SECTION("from the command line") {
        openFile(*window, path);
    }
    SECTION("dropped on the window") {
        QMimeData data;
        data.setUrls({QUrl::fromEncoded("file://" + QByteArray(path.c_str()).toPercentEncoding("/"))});
        QDragEnterEvent enter({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window, &enter);
        QDropEvent drop({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window, &drop);
        letEventsPass();
    }
    CHECK(sketch(*window) == "caf\uFFFD 100%41.rb");
    putPart(board(), PartKind::On, {4, 4});
    type(Qt::Key_S, Qt::ControlModifier);
    CHECK(loadCircuit(path).parts.size() == 1);
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
    CHECK(recentFiles() == std::vector{path});

    use("file.quit");
    Workbench next(prompts);
    CHECK(sketch(openFirstWindow(next, {})) == "caf\uFFFD 100%41.rb");
    CHECK(prompts.errors.empty());
}

TEST_CASE_METHOD(Desk, "--export and pictures take names that are not UTF-8") {
    saveFile(folder / "caf\xE9.pf", kTinyPlayfield);
    QProcess shell;  // QProcess itself passes only text
    shell.setWorkingDirectory(file({}));
    shell.start("sh", {"-c", R"sh("$0" --export "$(printf '\377.png')" caf*.pf)sh",
                       QCoreApplication::applicationDirPath() + "/robugs"});
    REQUIRE(shell.waitForFinished(-1));
    CHECK(shell.exitCode() == 0);
    prompts.mapSize = QSize(6, 4);
    openFile(*window, folder / "\xFF.png");
    CHECK(field().playfieldDocument()->playfield().map.width() == 6);
}

}  // namespace robugs::test
