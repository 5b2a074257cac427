#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTest>

#include "circuits/palette/part_choices.h"
#include "tests/circuits/bench.h"

namespace robugs::test {
namespace {

/// Keys go to whatever has the focus, by way of the shortcuts.
struct KeyBench : Bench {
    explicit KeyBench(Circuit circuit = wallDodger()) : Bench(std::move(circuit)) { activate(editor); }

    static void activate(QWidget& window) {
        window.activateWindow();
        REQUIRE(QTest::qWaitForWindowActive(&window));
    }
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        if (!editor.isActiveWindow()) activate(editor);
        QTest::keyClick(editor.windowHandle(), key, modifiers);
    }
    void writeNote(const QString& text) {
        auto* dialog = editor.findChild<QDialog*>("circuit.note.dialog");
        REQUIRE(dialog != nullptr);
        activate(*dialog);
        QTest::keyClick(dialog->windowHandle(), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(dialog->windowHandle(), Qt::Key_Backspace);
        QTest::keyClicks(dialog->findChild<QPlainTextEdit*>(), text);
        QTest::keyClick(dialog->windowHandle(), Qt::Key_Return, Qt::ControlModifier);
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    /// What a screen reader would say of the focus.
    std::string heard() const {
        const QAccessibleInterface* item = QAccessible::queryAccessibleInterface(board)->focusChild();
        return item != nullptr ? item->text(QAccessible::Name).toStdString() : "";
    }
    const std::vector<Note>& notes() const { return document->circuit().notes; }
};

std::string likeliestPart(const QString& typed) {
    const std::vector<PartChoice> choices = partsMatching(typed);
    return choices.empty() ? "" : choices.front().title.toStdString();
}

}  // namespace

TEST_CASE("a few typed letters find the part that was meant") {
    CHECK(likeliestPart("bumper left") == "Bumper, left");
    CHECK(likeliestPart("LEFT bump") == "Bumper, left");
    CHECK(likeliestPart("thr") == "Thruster, front");
    CHECK(likeliestPart("on") == "Always on");
    CHECK(likeliestPart("rotate_right") == "Turn right");
    CHECK(likeliestPart("flux").empty());
    for (const PartChoice& choice : partsMatching({})) CHECK(likeliestPart(choice.title) == choice.title.toStdString());
}

TEST_CASE_METHOD(KeyBench, "the finder adds the chosen part, and nothing for an unknown name") {
    key(Qt::Key_A);
    QTest::keyClicks(QApplication::focusWidget(), "flux");
    key(Qt::Key_Return);
    key(Qt::Key_Escape);
    CHECK(document->circuit() == wallDodger());
    CHECK(board->hasFocus());

    key(Qt::Key_A);
    QTest::keyClicks(QApplication::focusWidget(), "gun");
    key(Qt::Key_Down);
    key(Qt::Key_Return);
    CHECK(part("gun").facing == Facing::Right);

    key(Qt::Key_A);
    auto* list = editor.findChild<QWidget*>("circuit.finder")->findChild<QListWidget*>();
    QTest::keyClicks(QApplication::focusWidget(), "nand");
    click(list->viewport(), list->visualItemRect(list->item(0)).center());
    CHECK(part("nand").kind == PartKind::Nand);
    CHECK_FALSE(list->isVisible());
}

TEST_CASE_METHOD(KeyBench, "a library chip is added by name, and wired by key") {
    key(Qt::Key_Tab);
    key(Qt::Key_A);
    QTest::keyClicks(QApplication::focusWidget(), "latch");
    key(Qt::Key_Return);
    REQUIRE(document->circuit().chips.size() == 1);
    CHECK(partsMatching("latch", document->circuit().chips).size() == 1);
    for (int i = 0; i < 3; ++i) key(Qt::Key_Return);
    CHECK(std::ranges::any_of(document->circuit().parts, [](const auto& entry) {
        return !sourceOutput(entry.second.input(0)).empty() || !sourceOutput(entry.second.input(1)).empty();
    }));
    CHECK_FALSE(findFault(document->circuit()).has_value());
}

TEST_CASE_METHOD(KeyBench, "Tab reads out each part with its wires, and then leaves the board") {
    std::vector<std::string> said;
    for (int i = 0; i < 4; ++i) {
        key(Qt::Key_Tab);
        said.push_back(heard());
    }
    CHECK(said == std::vector<std::string>{"nose: Bumper, front. Output to turn.", "turn: Turn right. Input from nose.",
                                           "go: Always on. Output to motor.",
                                           "motor: Thruster, front. Input from go."});
    const QAccessibleInterface* motor = QAccessible::queryAccessibleInterface(board)->focusChild();
    CHECK(motor->rect().contains(board->mapToGlobal(editor.partPosition("motor"))));
    key(Qt::Key_Tab);
    CHECK_FALSE(board->hasFocus());
}

TEST_CASE_METHOD(KeyBench, "keys move, turn, unwire, rewire and delete") {
    const QImage unfocused = board->grab().toImage();
    key(Qt::Key_Tab);
    CHECK(board->grab().toImage() != unfocused);
    key(Qt::Key_Left, Qt::ShiftModifier);
    key(Qt::Key_R);
    CHECK(part("nose").at == Point{-3, 4});
    CHECK(part("nose").facing == Facing::Right);

    key(Qt::Key_Return);
    key(Qt::Key_Delete);
    CHECK(heard() == "Output of nose, not wired.");
    key(Qt::Key_Return);
    key(Qt::Key_Down);
    CHECK(heard() == "Input of motor, from go.");
    SECTION("Escape abandons the wire") {
        key(Qt::Key_Escape);
        CHECK(heard() == "Output of nose, not wired.");
    }
    SECTION("a second wire gets its gate") {
        key(Qt::Key_Return);
        CHECK(part("or").inputs == std::vector<std::string>{"nose", "go"});
        key(Qt::Key_Up, Qt::ControlModifier | Qt::ShiftModifier);
        key(Qt::Key_Delete);
        CHECK(document->circuit().parts.size() == 3);
    }
    SECTION("an undo under a half-made wire leaves the keys working") {
        document->edit("Clear", {});
        key(Qt::Key_Return);
        CHECK(document->circuit().parts.empty());
    }
}

TEST_CASE_METHOD(KeyBench, "a note is written, dragged, edited, copied, deleted and undone") {
    hover(board, at(1, 13));
    key(Qt::Key_N);
    writeNote("<b>Turns</b> at walls");
    REQUIRE(notes() == std::vector<Note>{{{1, 13}, "<b>Turns</b> at walls"}});
    drag(board, at(3, 14), at(5, 15));
    CHECK(notes()[0].at == Point{3, 14});
    doubleClick(board, at(5, 15));
    writeNote("Dodges");
    CHECK(notes()[0].text == "Dodges");

    editor.perform(Editor::Command::Copy);
    hover(board, at(9, 14));
    editor.perform(Editor::Command::Paste);
    REQUIRE(notes() == std::vector<Note>{{{3, 14}, "Dodges"}, {{9, 14}, "Dodges"}});
    CHECK(document->circuit().parts.size() == 4);
    drag(board, at(14, 17), at(1, 13));
    key(Qt::Key_Delete);
    CHECK(notes().empty());
    document->undo();
    CHECK(notes().size() == 2);
    CHECK(parseCircuit(savedText(), "saved").notes == notes());
}

TEST_CASE_METHOD(KeyBench, "a whole robug comes back from a chat message with its name and notes") {
    Circuit named = wallDodger();
    named.name = "Dodger";
    named.notes = {{{2, 14}, "```\nhello"}};
    document->edit("Name", named);
    editor.perform(Editor::Command::Copy);
    QApplication::clipboard()->setText("Try this:\n```toml\n" + QApplication::clipboard()->text() + "```\nGood, no?");
    Bench other(Circuit{});
    other.editor.perform(Editor::Command::Paste);
    const Circuit& pasted = other.document->circuit();
    CHECK(pasted.name == "Dodger");
    REQUIRE(pasted.notes.size() == 1);
    CHECK(pasted.notes[0].at - pasted.parts.at("nose").at.value_or(Point{}) == Point{0, 10});
}

TEST_CASE_METHOD(KeyBench, "scroll bars show when the circuit is out of sight, and the focus scrolls it back") {
    auto* across = editor.findChild<QScrollBar*>("circuit.scroll.across");
    CHECK_FALSE(across->isVisible());
    for (int i = 0; i < 6; ++i) editor.perform(Editor::Command::ZoomIn);
    for (int i = 0; i < 4; ++i) key(Qt::Key_Right);
    REQUIRE(across->isVisible());
    const int before = editor.partPosition("nose").x();
    click(across, {5, across->height() / 2});
    CHECK(editor.partPosition("nose").x() > before);
    REQUIRE_FALSE(board->rect().contains(editor.partPosition("nose")));
    key(Qt::Key_Tab);
    CHECK(board->rect().contains(editor.partPosition("nose")));
}

TEST_CASE_METHOD(KeyBench, "a part dragged past the edge scrolls the board until it is let go") {
    const QPoint outside(board->width() + 30, editor.partPosition("turn").y());
    press(board, editor.partPosition("turn"));
    moveHeld(board, outside);
    REQUIRE(eventually([&] { return editor.partPosition("nose").x() < 0; }));
    release(board, outside);
    CHECK(std::abs(editor.partPosition("turn").x() - outside.x()) <= 10);
}

TEST_CASE("in a circuit too large to route at every move, a dragged part's wires still follow it") {
    Circuit large = wallDodger();
    for (int i = 0; i < 510; ++i)
        large.parts["spare" + std::to_string(i)] = {.at = Point{5 * (i % 30), 60 + 5 * (i / 30)}};
    Bench bench;
    drag(bench.board, {300, 5}, {310, 5}, Qt::MiddleButton);  // so that the view stays as it is
    bench.document->edit("Grow", large);
    const QRect between = QRect(bench.at(5, 14), bench.at(7, 15));
    const QImage before = bench.board->grab(between).toImage();
    press(bench.board, bench.at(10, 9));
    moveHeld(bench.board, bench.at(10, 18));
    CHECK(bench.board->grab(between).toImage() != before);
}

}  // namespace robugs::test
