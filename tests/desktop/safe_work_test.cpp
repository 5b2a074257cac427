// Work is not lost to another writer or to a logout, and reading a circuit does not hold up the window.

#include <QAction>
#include <QClipboard>
#include <QSessionManager>
#include <QThread>

#include "app/desktop/files/documents.h"
#include "core/files/disk.h"
#include "tests/desktop/desk.h"

namespace robugs::test {
namespace {

/// One file in two tabs. The other tab has saved two parts; the front one has one part, unsaved.
struct RivalTabs : Desk {
    RivalTabs() {
        open("mite.rb", "robug = 1\n");
        putPart(board(), PartKind::On, {4, 4});
        putPart(board(), PartKind::On, {12, 4});
        const auto other = board().document();
        prompts.filesToOpen = {file("mite.rb")};
        use("file.open");
        putPart(board(), PartKind::On, {4, 4});
        REQUIRE(window->filing().save(*other));
        REQUIRE(prompts.conflicts.isEmpty());
    }

    std::size_t partsIn(const char* name) const { return loadCircuit(folder / name).parts.size(); }
};

void announceLogout() {
    auto* session = qApp->findChild<QSessionManager*>();
    REQUIRE(session != nullptr);
    Q_EMIT qApp->commitDataRequest(*session);
}

bool letsEventsPass(const std::function<void()>& work) {
    bool hasPassed = false;
    QObject listener;
    QMetaObject::invokeMethod(&listener, [&hasPassed] { hasPassed = true; }, Qt::QueuedConnection);
    work();
    return hasPassed;
}

}  // namespace

TEST_CASE_METHOD(RivalTabs, "Save asks before it replaces newer work") {
    SECTION("Cancel changes nothing, and closes nothing") {
        prompts.answers = {Prompts::Unsaved::Save};
        use("file.close");
        CHECK(sketch(*window) == "mite.rb,mite.rb");
        CHECK(board().document()->isModified());
        CHECK(partsIn("mite.rb") == 2);
    }
    SECTION("Save As keeps both") {
        prompts.onConflict = Prompts::Conflict::SaveAs;
        prompts.fileToWrite = file("mine.rb");
        use("file.save");
        CHECK(partsIn("mite.rb") == 2);
        CHECK(partsIn("mine.rb") == 1);
    }
    SECTION("Overwrite is asked for only once") {
        prompts.onConflict = Prompts::Conflict::Overwrite;
        use("file.save");
        CHECK(partsIn("mite.rb") == 1);
        putPart(board(), PartKind::On, {12, 4});
        use("file.save");
        CHECK_FALSE(board().document()->isModified());
    }
    CHECK(prompts.conflicts == QStringList{"mite.rb"});
}

TEST_CASE_METHOD(Desk, "A playfield's file has changed if only its time has, but not if it has gone") {
    open("pen.pf", "playfield = 1\nmap = '''\n..\n..\n'''\n");
    const auto path = folder / "pen.pf";
    std::filesystem::last_write_time(path, std::filesystem::last_write_time(path) - std::chrono::hours(1));
    CHECK_FALSE(window->filing().save(*field().document()));
    std::filesystem::remove(path);
    CHECK(window->filing().save(*field().document()));
    CHECK(prompts.conflicts == QStringList{"pen.pf"});
}

TEST_CASE_METHOD(Desk, "A logout asks about unsaved work, and closes nothing") {
    open("mite.rb", "robug = 1\n");
    announceLogout();
    CHECK(prompts.askedAbout.isEmpty());

    putPart(board(), PartKind::On, {4, 4});
    announceLogout();
    CHECK(board().document()->isModified());
    prompts.answers = {Prompts::Unsaved::Save};
    announceLogout();
    CHECK(prompts.askedAbout == QStringList{"mite.rb", "mite.rb"});
    CHECK(loadCircuit(folder / "mite.rb").parts.size() == 1);
    CHECK(sketch(*window) == "mite.rb");
}

TEST_CASE_METHOD(Desk, "Events pass while a circuit is laid out or pasted") {
    const Circuit circuit{.parts = {{"go", {}}}};
    std::shared_ptr<Document> document;
    CHECK(letsEventsPass([&] { document = makeDocumentInBackground(window, {}, circuit); }));
    CHECK(document->thread() == QThread::currentThread());
    CHECK(std::get<Circuit>(contentOf(*document)).parts.at("go").at.has_value());

    use("file.newRobug");
    QGuiApplication::clipboard()->setText(QString::fromStdString(fileText(circuit)));
    CHECK(letsEventsPass([&] { board().perform(Editor::Command::Paste); }));
    CHECK(board().circuitDocument()->circuit().parts.contains("go"));
    auto* tidy = board().findChild<QAction*>("circuit.tidy");
    REQUIRE(tidy != nullptr);
    CHECK(letsEventsPass([tidy] { tidy->trigger(); }));
}

}  // namespace robugs::test
