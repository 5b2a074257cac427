#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTest>

#include "circuits/board/board_session.h"
#include "core/circuit/signals.h"
#include "tests/circuits/bench.h"

namespace robugs::test {
namespace {

using ChipSources = std::vector<std::string>;

/// Through the palette's menu.
void putDownChip(const Bench& bench, const QString& id, Point at) {
    bench.pickUp(PartKind::Chip);
    auto* menu = bench.editor.findChild<QMenu*>("chip.choices");
    REQUIRE(menu->isVisible());
    const QPoint item = menu->actionGeometry(action(menu, id)).center();
    hover(menu, item);
    click(menu, item);
    click(bench.board, bench.at(at.x, at.y));
}

void makeChip(CircuitEditor& editor, const QString& name) {
    useAction(&editor, "chip.make");
    auto* field = editor.findChildren<QWidget*>("chip.make.dialog").back()->findChild<QLineEdit*>();
    QTest::keyClicks(field, name);
    QTest::keyClick(field, Qt::Key_Return);
}

}  // namespace

TEST_CASE("Make Chip asks for a name, and calls an output after the pin that it feeds") {
    Bench bench(parseCircuit(R"(robug = 1
[parts]
input = { kind = "input", label = "A" }
not = { kind = "not", in = ["input"] }
output = { kind = "output", in = ["not"], label = "Sum" })",
                             "adder"));
    bench.editor.perform(Editor::Command::SelectAll);
    makeChip(bench.editor, "Half adder");
    const Circuit& chip = *bench.document->circuit().chips.at(bench.part("half-adder").chip);
    CHECK(chip.name == "Half adder");
    CHECK(pinTitle(chip, pinoutOf(chip).inputs.at(0)) == "A");
    CHECK(pinTitle(chip, pinoutOf(chip).outputs.at(0)) == "Sum");
}

TEST_CASE_METHOD(Bench, "A selection becomes a chip and parts again, and both can be undone") {
    const Circuit before = document->circuit();
    drag(board, at(7, 1), at(13, 11));
    makeChip(editor, {});
    CHECK(document->circuit().parts.size() == 3);
    CHECK(part("chip").inputs == ChipSources{"nose", "go"});
    CHECK(Design(document->circuit()).species() == Design(before).species());
    const Circuit packed = document->circuit();

    useAction(&editor, "chip.unpack");
    CHECK(document->circuit().chips.empty());
    CHECK(part("turn").inputs == ChipSources{"nose"});
    document->undo();
    CHECK(document->circuit() == packed);
    document->undo();
    CHECK(document->circuit() == before);
}

TEST_CASE_METHOD(Bench, "A library chip is wired by its pins, explained, and edited inside") {
    editor.perform(Editor::Command::ZoomOut);
    putDownChip(*this, "chip.library.latch", {6, 14});
    drag(board, editor.outputPosition("nose"), editor.inputPosition("latch", 1));
    click(board, editor.partPosition("go"));
    editor.perform(Editor::Command::Delete);
    drag(board, editor.outputPosition("latch", 1), editor.inputPosition("motor"));
    CHECK(part("latch").inputs == ChipSources{"", "nose"});
    CHECK(part("motor").inputs == ChipSources{"latch.not_q"});

    click(board, editor.partPosition("latch"), Qt::RightButton);
    auto* help = editor.findChild<QLabel*>("circuit.help.text");
    REQUIRE(help != nullptr);
    CHECK_THAT(help->text().toStdString(), containing("Remembers one bit") && containing("q, not q"));
    help->window()->close();

    doubleClick(board, editor.partPosition("latch"));
    CHECK(editor.findChild<QWidget*>("chip.trail")->isVisible());
    click(board, editor.partPosition("reset"));
    useAction(&editor, "chip.pin.up");
    CHECK(part("latch").inputs == ChipSources{"nose"});
    click(board, editor.partPosition("not_q"));
    editor.perform(Editor::Command::Delete);
    CHECK(part("motor").inputs.empty());

    useAction(&editor, "chip.trail.0");
    CHECK_FALSE(editor.findChild<QWidget*>("chip.trail")->isVisible());
    putDownChip(*this, "chip.own.latch", {4, 9});
    CHECK(part("latch2").chip == "latch");
    editor.perform(Editor::Command::SelectAll);
    editor.perform(Editor::Command::Delete);
    CHECK(document->circuit().chips.empty());
}

TEST_CASE_METHOD(Bench, "A chip cannot be pasted into itself, and undo leads out of one that is gone") {
    editor.perform(Editor::Command::SelectAll);
    makeChip(editor, {});
    editor.perform(Editor::Command::Copy);
    makeChip(editor, {});
    const Circuit nested = document->circuit();
    doubleClick(board, editor.partPosition("chip2"));
    doubleClick(board, editor.partPosition("chip"));

    QString said;
    const QObject listener;
    QObject::connect(&editor, &Editor::hint, &listener, [&said](const QString& text) { said = text; });
    editor.perform(Editor::Command::Paste);
    CHECK_THAT(said.toStdString(), containing("contain itself"));
    CHECK(document->circuit() == nested);

    document->undo();
    CHECK_FALSE(action(&editor, "chip.leave")->isEnabled());
    Bench other{Circuit{}};
    other.editor.perform(Editor::Command::Paste);
    CHECK(Design(other.document->circuit()).species() == Design(wallDodger()).species());
}

TEST_CASE_METHOD(Bench, "An open chip shows the live signals of its own instance") {
    editor.perform(Editor::Command::ZoomOut);
    putDownChip(*this, "chip.library.one-in-eight", {2, 14});
    putDownChip(*this, "chip.library.one-in-eight", {12, 14});
    doubleClick(board, editor.partPosition("one-in-eight2"));
    const DesignPtr design = makeDesign(document->circuit());
    const auto pictureWithHeadsIn = [&](const std::string& prefix) {
        const Netlist& netlist = design->netlist();
        const auto read = [&](int node) { return netlist.names[node].starts_with(prefix); };
        document->setLiveSignals(design, evaluate(netlist, {}, read).values);
        return board->grab().toImage();
    };
    const QImage dark = pictureWithHeadsIn("none");
    CHECK(pictureWithHeadsIn("one-in-eight/") == dark);
    CHECK(pictureWithHeadsIn("one-in-eight2/") != dark);
}

TEST_CASE("a chip is laid out off the window's thread, and that can be cancelled") {
    Circuit chain;
    for (int gate = 0; gate < 3000; ++gate)
        chain.parts["g" + std::to_string(gate)] = {.kind = PartKind::Not, .inputs = {"g" + std::to_string(gate / 2)}};
    Circuit circuit{.chips = {{"chain", std::make_shared<const Circuit>(chain)}}};
    circuit.parts["chip"] = {.kind = PartKind::Chip, .chip = "chain"};
    CHECK_THROWS_AS(OpenChip::along(circuit, {"chip"}, [] { throw Cancelled(); }), Cancelled);

    circuit.chips["chain"] = std::make_shared<const Circuit>(Circuit{.parts = {{"on", {.kind = PartKind::On}}}});
    BoardSession session(std::make_shared<CircuitDocument>(circuit));
    bool wasHeardMeanwhile = false;
    QMetaObject::invokeMethod(&session, [&] { wasHeardMeanwhile = session.chip() == nullptr; }, Qt::QueuedConnection);
    session.goInto({"chip"});
    CHECK(wasHeardMeanwhile);
    CHECK(session.board().parts().size() == 1);
}

}  // namespace robugs::test
