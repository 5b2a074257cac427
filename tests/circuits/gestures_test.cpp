#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTest>

#include "core/base/chance.h"
#include "tests/circuits/bench.h"

namespace robugs::test {

using Command = Editor::Command;

TEST_CASE_METHOD(Bench, "a part is picked from the palette, turned and put down in one step") {
    pickUp(PartKind::Gun);
    click(board, at(18, 4), Qt::RightButton);
    click(board, at(18, 4));
    CHECK(part("gun") == Part{.kind = PartKind::Gun, .facing = Facing::Right, .at = Point{18, 4}});
    document->undo();
    CHECK(document->circuit() == wallDodger());
    CHECK_FALSE(document->isModified());

    pickUp(PartKind::And);
    QTest::keyClick(board, Qt::Key_Escape);
    click(board, at(18, 4));
    CHECK(document->circuit() == wallDodger());
}

TEST_CASE_METHOD(Bench, "a part is dragged from the palette") {
    QWidget* palette = editor.paletteWidget();
    drag(palette, editor.palettePosition(PartKind::Xor), palette->mapFromGlobal(board->mapToGlobal(at(6, 15))));
    CHECK(part("xor").at == Point{6, 15});
}

TEST_CASE_METHOD(Bench, "a part on the board moves by two clicks, by a drag and by keys") {
    click(board, at(2, 4));
    click(board, at(-4, 0), Qt::RightButton);
    CHECK_FALSE(document->isModified());
    click(board, at(-4, 0));
    CHECK(part("nose").at == Point{-4, 0});
    CHECK(part("nose").facing == Facing::Right);
    drag(board, at(-4, 0), at(-3, 2));
    QTest::keyClick(board, Qt::Key_Down);
    CHECK(part("nose").at == Point{-3, 3});
    CHECK(part("turn").input(0) == "nose");
}

TEST_CASE_METHOD(Bench, "a box selects parts, which move, turn and go together") {
    drag(board, at(13, 12), at(8, 1));
    drag(board, at(10, 4), at(14, 5));
    CHECK(part("motor").at == Point{14, 10});
    useAction(&editor, "circuit.rotate");
    CHECK(part("motor").facing == Facing::Right);
    click(board, at(2, 9), Qt::LeftButton, Qt::ShiftModifier);
    QTest::keyClick(board, Qt::Key_Delete);
    CHECK(document->circuit().parts.size() == 1);
    CHECK_FALSE(editor.can(Command::Cut));
}

TEST_CASE_METHOD(Bench, "pins are joined in either order, and a second wire inserts an OR gate") {
    if (GENERATE(false, true)) useAction(&editor, "circuit.solder");
    QPoint first = editor.outputPosition("nose");
    QPoint second = editor.inputPosition("motor");
    if (GENERATE(false, true)) std::swap(first, second);
    if (GENERATE(false, true)) {
        drag(board, first, second);
    } else {
        click(board, first);
        CHECK(board->grab().toImage().pixelColor(first) == QColor(0x2F6FDB));
        click(board, second);
    }
    CHECK(part("motor").input(0) == "or");
    CHECK(editor.outputPosition("go").x() < editor.inputPosition("or").x());
    CHECK(editor.outputPosition("or").y() == editor.inputPosition("motor").y());
    CHECK(part("or").inputs == std::vector<std::string>{"nose", "go"});
    document->undo();
    CHECK(document->circuit() == wallDodger());
}

TEST_CASE_METHOD(Bench, "two outputs are not joined") {
    const QSignalSpy hints(&editor, &Editor::hint);
    drag(board, editor.outputPosition("nose"), editor.outputPosition("go"));
    CHECK_FALSE(document->isModified());
    CHECK(hints.back().front().toString().contains("an output to an input"));
}

TEST_CASE_METHOD(Bench, "a single wire is deleted or re-plugged") {
    click(board, at(6, 9));
    editor.perform(Command::Delete);
    CHECK(part("motor").inputs.empty());
    drag(board, editor.inputPosition("turn"), editor.inputPosition("motor"));
    CHECK(part("turn").inputs.empty());
    CHECK(part("motor").input(0) == "nose");

    document->undo();
    drag(board, at(6, 4), editor.outputPosition("go"));
    CHECK(part("turn").input(0) == "go");
    drag(board, editor.inputPosition("turn"), at(6, -2));
    CHECK(part("turn").inputs.empty());
}

TEST_CASE_METHOD(Bench, "a right-click explains a part") {
    const bool inPalette = GENERATE(false, true);
    click(inPalette ? editor.paletteWidget() : board, inPalette ? editor.palettePosition(PartKind::Bumper) : at(2, 4),
          Qt::RightButton);
    const auto* text = editor.findChild<QLabel*>("circuit.help.text");
    REQUIRE(text != nullptr);
    CHECK(text->text().contains("wall or a robug"));
    CHECK(text->text().contains("<table"));
}

TEST_CASE_METHOD(Bench, "the wheel zooms about the mouse and a right drag pans") {
    const QPoint nose = at(2, 4);
    const int before = at(10, 4).x() - nose.x();
    turnWheel(board, nose, 240);
    CHECK((at(2, 4) - nose).manhattanLength() <= 1);
    CHECK(at(10, 4).x() - nose.x() > before);
    drag(board, nose, nose + QPoint(30, 40), Qt::RightButton);
    CHECK((at(2, 4) - nose - QPoint(30, 40)).manhattanLength() <= 1);
    editor.perform(Command::ZoomToFit);
    CHECK(at(2, 4) == nose);
}

TEST_CASE_METHOD(Bench, "parts go between windows as file text, and other text is refused") {
    editor.perform(Command::SelectAll);
    editor.perform(Command::Cut);
    CHECK(document->circuit().parts.empty());
    CHECK(parseCircuit(QApplication::clipboard()->text().toStdString(), "clipboard") == wallDodger());
    Bench other;
    other.editor.perform(Command::Paste);
    CHECK(other.part("motor2").input(0) == "go2");

    const QSignalSpy hints(&other.editor, &Editor::hint);
    QApplication::clipboard()->setText("hello");
    other.editor.perform(Command::Paste);
    CHECK(other.document->circuit().parts.size() == 8);
    CHECK(hints.back().front().toString().contains("clipboard"));
}

TEST_CASE_METHOD(Bench, "labels, the name and the about are typed in") {
    doubleClick(board, at(2, 4));
    auto* label = editor.findChild<QDialog*>("circuit.label.dialog");
    REQUIRE(label != nullptr);
    QTest::keyClicks(label->findChild<QLineEdit*>(), "<b>wall</b>\r");
    CHECK(part("nose").label == "<b>wall</b>");

    useAction(&editor, "circuit.about");
    auto* about = editor.findChild<QDialog*>("circuit.about.dialog");
    REQUIRE(about != nullptr);
    QTest::keyClicks(about->findChild<QPlainTextEdit*>(), "Dodges.");
    QTest::keyClicks(about->findChild<QLineEdit*>(), "Dodger\r");
    CHECK(document->title() == "Dodger");
    CHECK(editor.findChild<QLabel*>("circuit.about.text")->text() == "Dodges.");
}

TEST_CASE_METHOD(Bench, "Place hands over the circuit") {
    Circuit placed;
    QObject::connect(&editor, &CircuitEditor::placeRequested, [&placed](const Circuit& circuit) { placed = circuit; });
    useAction(&editor, "circuit.place");
    CHECK(placed == wallDodger());
}

TEST_CASE_METHOD(Bench, "an edit in another view ends a gesture") {
    press(board, editor.outputPosition("nose"));
    moveHeld(board, editor.inputPosition("motor"));
    document->edit("Clear", {});
    release(board, at(8, 9));
    CHECK(document->circuit().parts.empty());
}

TEST_CASE("random edits with the mouse are all undone and redone, byte for byte") {
    Dice dice(GENERATE(1, 2, 3));
    Bench bench;
    std::vector<std::string> texts{bench.savedText()};
    const auto noting = QObject::connect(bench.document.get(), &CircuitDocument::circuitChanged,
                                         [&] { texts.push_back(bench.savedText()); });
    const auto somewhere = [&] {
        const auto& parts = bench.document->circuit().parts;
        if (parts.empty() || dice.percent(25)) return bench.at(dice.between(-8, 20), dice.between(-6, 19));
        const auto& [name, part] = *std::next(parts.begin(), dice.below(std::ssize(parts)));
        const PartInfo& kind = info(part.kind);
        if (dice.percent(25)) return bench.editor.partPosition(name);
        if (kind.hasOutput() && (kind.inputs == 0 || dice.percent(50))) return bench.editor.outputPosition(name);
        return bench.editor.inputPosition(name, dice.below(kind.inputs));
    };
    for (int step = 0; step < 200; ++step) {
        const QPoint from = somewhere();
        switch (dice.below(10)) {
        case 0: bench.pickUp(allParts()[dice.below(allParts().size())].kind); break;
        case 1: QTest::keyClick(bench.board, Qt::Key_Delete); break;
        case 2: action(&bench.editor, "circuit.rotate")->trigger(); break;
        case 3:
        case 4: click(bench.board, from); break;
        default: drag(bench.board, from, somewhere()); break;
        }
        if (step % 8 == 0) bench.board->repaint();
        REQUIRE_FALSE(findFault(bench.document->circuit()));
    }
    QObject::disconnect(noting);
    REQUIRE(texts.size() > 30);
    for (std::size_t i = texts.size() - 1; i-- > 0;) {
        bench.document->undo();
        REQUIRE(bench.savedText() == texts[i]);
    }
    CHECK_FALSE(bench.document->isModified());
    for (std::size_t i = 1; i < texts.size(); ++i) {
        bench.document->redo();
        REQUIRE(bench.savedText() == texts[i]);
    }
}

}  // namespace robugs::test
