#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QResource>
#include <QTextBrowser>
#include <QToolBar>
#include <QTreeWidget>

#include "app/desktop/help/manual_window.h"
#include "app/desktop/live/live_circuit.h"
#include "app/desktop/opening.h"
#include "core/trials/survivor.h"
#include "playfields/transport.h"
#include "tests/desktop/desk.h"

namespace robugs::test {

TEST_CASE_METHOD(Desk, "The first start offers three ways on, until the offer is closed") {
    window = &openFirstWindow(workbench, {});
    window->setLibraryVisible(true);  // as in a first window
    letEventsPass();
    const auto* strip = window->findChild<QToolBar*>("welcome");
    REQUIRE(strip->isVisible());
    const auto opening = field().playfieldDocument();
    REQUIRE(opening->transport().isRunning());
    SECTION("learn") {
        use("welcome.learn");
        CHECK(sketch(*window) == "Pupil | Origin of hunters,Make it move");
    }
    SECTION("take apart") {
        use("welcome.takeApart");
        REQUIRE(eventually([&] { return panes().editors().size() == 2; }));
        auto* shown = qobject_cast<PlayfieldEditor*>(panes().editors().back());
        REQUIRE(shown != nullptr);
        const auto* live = qobject_cast<LiveCircuit*>(board().document().get());
        CHECK(shown->selection() == std::vector{live->robug()});
        CHECK(action(shown, "playfield.track")->isChecked());
        CHECK(opening->transport().speed() == 4);
        CHECK(live->robug() == longestLived(opening->playfield(), 500));
        CHECK_FALSE(live->lit().empty());
    }
    SECTION("start empty") {
        use("welcome.startEmpty");
        CHECK(board().circuitDocument()->circuit().parts.empty());
        CHECK(sketch(*window) == "New robug | Origin of hunters,New playfield");
    }
    SECTION("close") {
        use("welcome.close");
        CHECK(openFirstWindow(workbench, {}).findChild<QToolBar*>("welcome") == nullptr);
    }
    CHECK_FALSE(strip->isVisible());
    CHECK(window->findChild<QWidget*>("library")->isHidden() == (panes().editors().size() > 1));
    CHECK(opening->transport().isRunning() == (panes().editors().size() == 1));
    use("help.welcome");
    CHECK(strip->isVisible());
}

TEST_CASE_METHOD(Desk, "F1 opens the manual, which can be searched and whose links all lead somewhere") {
    type(Qt::Key_F1);
    auto* manual = window->findChild<ManualWindow*>();
    REQUIRE(manual != nullptr);
    const auto* text = manual->findChild<QTextBrowser*>();
    CHECK(text->toPlainText().startsWith("The Robugs manual"));
    const auto* contents = manual->findChild<QListWidget*>();
    CHECK(contents->item(contents->count() - 1)->text() == "Architecture");
    QTest::keyClicks(manual->findChild<QLineEdit*>(), "splitmix64\r");
    CHECK(text->textCursor().selectedText() == "SplitMix64");
    useAction(manual, "manual.back");
    CHECK(text->toPlainText().startsWith("The Robugs manual"));

    const auto* noMatch = manual->findChild<QLabel*>();
    CHECK_FALSE(noMatch->isVisible());
    QTest::keyClicks(manual->findChild<QLineEdit*>(), " on no page");
    CHECK(noMatch->isVisible());

    CHECK_FALSE(manual->follow(QUrl("manual.md#no-such-heading")));
    QSet<QUrl> links;
    for (const QString& page : QDir(":/docs").entryList({"*.md"})) {
        const QString source = QResource(":/docs/" + page).uncompressedData();
        for (const auto& link : QRegularExpression(R"(\]\(([\w.-]*)(#[\w-]+)?\))").globalMatch(source))
            links << QUrl((link.captured(1).isEmpty() ? page : link.captured(1)) + link.captured(2));
    }
    CHECK(links.size() > 10);
    for (const QUrl& link : links) {
        INFO(link.toString().toStdString());
        CHECK(manual->follow(link));
    }
}

TEST_CASE_METHOD(Desk, "One key lists the shortcuts of the window and of both editors, though none is open") {
    type(Qt::Key_F1, Qt::ShiftModifier);
    const auto* tree = window->findChild<QTreeWidget*>("shortcuts");
    REQUIRE(tree != nullptr);
    for (const char* keys : {"Ctrl+O", "Ctrl+F", "F7", "Home"})
        CHECK(tree->findItems(keys, Qt::MatchRecursive, 1).size() == 1);
}

TEST_CASE_METHOD(Desk, "The list of shortcuts calls Undo by its name, and can be searched") {
    use("file.newRobug");
    putPart(board(), PartKind::On, {4, 4});
    type(Qt::Key_F1, Qt::ShiftModifier);
    QTest::keyClicks(window->findChild<QLineEdit*>("shortcuts.search"), "undo");
    const auto* tree = window->findChild<QTreeWidget*>("shortcuts");
    const auto undo = tree->findItems("Undo", Qt::MatchRecursive);
    REQUIRE(undo.size() == 1);
    CHECK_FALSE(undo.front()->isHidden());
    CHECK(tree->findItems("Ctrl+O", Qt::MatchRecursive, 1).front()->isHidden());
}

}  // namespace robugs::test
