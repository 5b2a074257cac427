#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QTest>

#include "tests/circuits/bench.h"

namespace robugs::test {
namespace {

using InputSources = std::vector<std::string>;

void pressKey(Bench& bench, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
    bench.editor.activateWindow();
    REQUIRE(QTest::qWaitForWindowActive(&bench.editor));
    bench.board->setFocus();
    QTest::keyClick(bench.board, key, modifiers);
}

}  // namespace

TEST_CASE("A part that is put down on a wire, or dragged onto one, is spliced in") {
    Bench bench;
    bench.pickUp(PartKind::Delay);
    click(bench.board, bench.at(6, 4));
    CHECK(bench.part("delay").inputs == InputSources{"nose"});
    CHECK(bench.part("turn").inputs == InputSources{"delay"});

    bench.pickUp(PartKind::Not);
    click(bench.board, bench.at(6, 15));
    CHECK(bench.part("not").inputs.empty());
    drag(bench.board, bench.editor.partPosition("not"),
         (bench.editor.partPosition("go") + bench.editor.partPosition("motor")) / 2);
    CHECK(bench.part("motor").inputs == InputSources{"not"});
    bench.document->undo();
    CHECK(bench.part("motor").inputs == InputSources{"go"});
}

TEST_CASE("Keys widen a gate, invert an input and turn a wire into a link") {
    Bench bench;
    bench.pickUp(PartKind::And);
    click(bench.board, bench.at(16, 16));
    for (int more = 0; more < 9; ++more) pressKey(bench, Qt::Key_BracketRight);
    CHECK(bench.part("and").width == 8);
    drag(bench.board, bench.editor.outputPosition("go"), bench.editor.inputPosition("and", 7));
    bench.editor.selectParts({"and"});
    pressKey(bench, Qt::Key_BracketLeft);
    CHECK(bench.part("and").input(6) == "go");

    click(bench.board, bench.at(6, 4));
    pressKey(bench, Qt::Key_I);
    pressKey(bench, Qt::Key_L);
    CHECK_THAT(bench.savedText(), containing(R"(in = ["!@nose"])"));
    pressKey(bench, Qt::Key_L);
    CHECK_THAT(bench.savedText(), containing(R"(in = ["!nose"])"));
}

TEST_CASE("A frame moves with its parts, can be resized, and goes without them") {
    Bench bench;
    bench.editor.selectParts({"nose", "turn"});
    useAction(&bench.editor, "circuit.frame");
    auto* title = bench.editor.findChild<QWidget*>("circuit.frame.dialog")->findChild<QLineEdit*>();
    QTest::keyClicks(title, "Dodge\r");
    const auto frame = [&bench] { return bench.document->circuit().notes.at(0); };
    CHECK(frame().text == "Dodge");
    const auto on = [&bench](Point at) { return bench.at(at.x, at.y); };
    const Point grip = frame().at + Point{1, 1};
    drag(bench.board, on(grip), on(grip + Point{1, -1}));
    CHECK(bench.part("turn").at == Point{11, 3});
    CHECK(bench.part("go").at == Point{2, 9});

    const Note before = frame();
    drag(bench.board, on(before.at + before.size), on(before.at + before.size + Point{3, 1}));
    CHECK(frame().size == before.size + Point{3, 1});
    useAction(&bench.editor, "circuit.delete");
    CHECK(bench.document->circuit().notes.empty());
    CHECK(bench.document->circuit().parts.size() == 4);
}

TEST_CASE("Find selects by name or kind, and Trace dims what has nothing to do with the selection") {
    Bench bench;
    pressKey(bench, Qt::Key_F, Qt::ControlModifier);
    auto* line = bench.editor.findChild<QLineEdit*>("circuit.find.text");
    REQUIRE(line->hasFocus());
    QTest::keyClicks(line, "FRONT");
    CHECK(bench.editor.selectedWires() == InputSources{"motor", "nose"});
    QTest::keyClicks(line, "\r\r");
    CHECK(bench.editor.selectedPart() == "nose");
    CHECK(bench.editor.findChild<QLabel*>("circuit.find.count")->text() == "2 of 2");
    QTest::keyClick(line, Qt::Key_Escape);
    CHECK(bench.board->hasFocus());

    const auto lookOf = [&bench](const char* part) {
        QApplication::processEvents();
        return bench.board->grab(QRect(bench.editor.partPosition(part), QSize(15, 15))).toImage();
    };
    const std::array before{lookOf("turn"), lookOf("motor")};
    pressKey(bench, Qt::Key_T);
    CHECK(lookOf("turn") == before[0]);
    CHECK(lookOf("motor") != before[1]);
}

TEST_CASE("The bench's diagram and the behaviour table can be copied and saved") {
    Bench bench;
    std::vector<std::string> files;
    QObject::connect(&bench.editor, &Editor::exportRequested,
                     [&files](const Export& offer) { files.push_back(offer.formats.front().bytes()); });
    useAction(&bench.editor, "circuit.bench");
    QApplication::processEvents();
    useAction(&bench.editor, "bench.copy");
    CHECK(QApplication::clipboard()->pixmap().width() > 400);
    useAction(&bench.editor, "bench.export");
    useAction(&bench.editor, "circuit.table");
    click(bench.editor.findChild<QWidget*>("circuit.table.save"), {5, 5});
    REQUIRE(files.size() == 2);
    CHECK(files[0].starts_with("\x89PNG"));
    CHECK(files[1] == "nose,motor,turn\n0,1,0\n1,1,1\n");
}

}  // namespace robugs::test
