#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QSignalSpy>
#include <QTest>

#include "core/files/files.h"
#include "core/world/world.h"
#include "tests/playfields/field_bench.h"

namespace robugs::test {
namespace {

using SelectedIds = std::vector<RobugId>;

TEST_CASE("robugs are selected by click, Shift and box, and the inspector follows") {
    FieldBench bench;
    CHECK(bench.label("about") == "A <b>pen</b>.");
    bench.click({2, 2});
    CHECK(bench.editor.selection() == SelectedIds{1});
    CHECK(bench.label("robugTitle") == "Walker no. 1");
    CHECK(bench.label("robugDetails") == "Social");
    bench.click({9, 5}, Qt::LeftButton, Qt::ShiftModifier);
    CHECK(bench.editor.selection() == SelectedIds{1, 3});
    CHECK(bench.label("robugDetails") == "Several types · several species");
    bench.click({2, 2}, Qt::LeftButton, Qt::ShiftModifier);
    CHECK(bench.editor.selection() == SelectedIds{3});
    bench.drag({0, 0}, {3, 3}, Qt::LeftButton, Qt::ShiftModifier);
    CHECK(bench.editor.selection() == SelectedIds{1, 3});
    bench.drag({6, 4}, {1, 1});
    CHECK(bench.editor.selection() == SelectedIds{1, 2});
    bench.click({3, 2});
    CHECK(bench.editor.selection().empty());
    bench.click({4, 2});
    bench.use("selectSpecies");
    CHECK(bench.editor.selection() == SelectedIds{1, 2});
    bench.editor.perform(Editor::Command::SelectAll);
    CHECK(bench.label("robugTitle") == "3 robugs");
    bench.key(Qt::Key_Escape);
    CHECK(bench.editor.selection().empty());
    CHECK_FALSE(bench.document->isModified());
}

TEST_CASE("type, protection, turn and kill apply to the selection alone") {
    FieldBench bench;
    CHECK_FALSE(action(&bench.editor, "playfield.kill")->isEnabled());
    bench.drag({0, 0}, {5, 3});
    bench.use("type.blue");
    bench.use("protected");
    bench.use("turn");
    for (const RobugId id : {1, 2}) {
        CHECK(bench.robug(id).type == RobugType::Blue);
        CHECK(bench.robug(id).isProtected);
        CHECK(bench.robug(id).heading == Heading::South);
    }
    CHECK(action(&bench.editor, "playfield.type.blue")->isChecked());
    bench.use("kill");
    CHECK(bench.now().robugs == std::vector{*smallPen().findRobug(3)});
    CHECK_FALSE(bench.editor.can(Editor::Command::Copy));
}

TEST_CASE("the right button offers the actions for a robug") {
    const FieldBench bench;
    const QSignalSpy requests(&bench.editor, &PlayfieldEditor::circuitryRequested);
    bench.click({9, 5}, Qt::RightButton);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    REQUIRE(menu != nullptr);
    QTest::keyClick(menu, Qt::Key_Down);
    QTest::keyClick(menu, Qt::Key_Return);
    REQUIRE(requests.size() == 1);
    CHECK(requests[0][0].value<RobugId>() == 3);
}

TEST_CASE("robugs go through the clipboard as file text") {
    FieldBench bench;
    bench.drag({0, 0}, {5, 3});
    bench.editor.perform(Editor::Command::Cut);
    CHECK(bench.now().robugs.size() == 1);
    CHECK(parsePlayfield(QApplication::clipboard()->text().toStdString(), "copied").robugs.size() == 2);

    hover(bench.editor.canvas(), bench.editor.cellPosition({2, 5}));
    bench.editor.perform(Editor::Command::Paste);
    bench.document->settle();
    REQUIRE(bench.editor.selection() == SelectedIds{4, 5});
    CHECK(bench.robug(4).at == Point{1, 5});
    CHECK(bench.robug(5).at == Point{3, 5});
}

TEST_CASE("a cut copies just what it removes, even when the world is ahead of the picture") {
    FieldBench bench;
    bench.use("region");
    bench.drag({0, 0}, {5, 3});
    bench.document->apply("Feed", [](World& world) { world.setCell({1, 1}, Cell::Food); });
    bench.editor.perform(Editor::Command::Cut);
    const Playfield piece = parsePlayfield(QApplication::clipboard()->text().toStdString(), "cut");
    CHECK(piece.map.at({1, 1}) == Cell::Food);
    CHECK(piece.robugs.size() == 2);
    CHECK(bench.now().map.at({1, 1}) == Cell::Empty);
    CHECK(bench.now().robugs.size() == 1);
}

TEST_CASE("a pasted robug file goes into the hand, and other text is refused with its cause") {
    FieldBench bench;
    const QSignalSpy hints(&bench.editor, &Editor::hint);
    QApplication::clipboard()->setText("robug = 1\n[parts]\nx = { kind = \"bumpr\" }\n");
    bench.editor.perform(Editor::Command::Paste);
    REQUIRE(hints.size() == 1);
    CHECK_THAT(hints[0][0].toString().toStdString(), containing("clipboard:3"));
    CHECK(bench.hand->carried() == nullptr);

    QApplication::clipboard()->setText("robug = 1\nname = \"Pasted\"\n[parts]\nx = { kind = \"gun\" }\n");
    bench.editor.perform(Editor::Command::Paste);
    CHECK(bench.label("robugTitle") == "In hand: Pasted");
}

}  // namespace
}  // namespace robugs::test
