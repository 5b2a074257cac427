#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTableView>
#include <QTest>
#include <QToolButton>

#include "circuits/board/board_session.h"
#include "circuits/board/board_view.h"
#include "circuits/understanding/circuit_bench.h"
#include "circuits/understanding/hints_button.h"
#include "core/circuit/chips.h"
#include "tests/circuits/bench.h"
#include "ui/timing_diagram.h"

namespace robugs::test {
namespace {

Circuit blinker() {
    return parseCircuit(R"(robug = 1
[parts]
nose = { kind = "bumper", at = [2, 4] }
flip = { kind = "toggle", in = ["nose"], at = [10, 4] }
gun  = { kind = "gun", in = ["flip"], at = [18, 4] })",
                        "blinker");
}

std::string labelText(const QWidget& owner, const char* name) {
    return owner.findChild<QLabel*>(name)->text().toStdString();
}

/// How far the pixels of a part's symbol are from the board's own colour.
int inkOfPart(const Bench& bench, const std::string& part) {
    const QImage image = bench.board->grab().toImage();
    const QPoint centre = bench.editor.partPosition(part);
    int ink = 0;
    for (int y = -20; y <= 20; ++y)
        for (int x = -20; x <= 20; ++x)
            ink += std::abs(qGray(image.pixel(centre + QPoint(x, y))) - qGray(image.pixel(3, 3)));
    return ink;
}

}  // namespace

TEST_CASE("on the bench, clicks switch detectors, and a toggle flips on every tick that its input is on") {
    Bench bench(blinker());
    useAction(&bench.editor, "circuit.bench");
    QApplication::processEvents();
    click(bench.board, bench.editor.partPosition("gun"));
    click(bench.board, bench.editor.partPosition("nose"));
    CHECK(labelText(bench.editor, "circuit.why") == "Will not fire forward because the toggle \"flip\" is off.");
    for (int tick = 0; tick < 3; ++tick) useAction(&bench.editor, "bench.step");
    CHECK(labelText(bench.editor, "circuit.why") == "Will fire forward because the toggle \"flip\" is on.");
    CHECK(!bench.document->isModified());

    auto* diagram = bench.editor.findChild<TimingDiagram*>();
    REQUIRE(diagram->rows().size() == 3);
    CHECK(diagram->rows()[2].bits == std::vector<std::optional<bool>>{false, true, false, true});
    click(diagram, diagram->tickPosition(2));
    CHECK(bench.document->bench()->now().tick() == 2);
    CHECK(bench.document->lit() == std::vector<bool>{false, false, true});

    useAction(&bench.editor, "bench.run");
    CHECK(eventually([&] { return bench.document->bench()->now().tick() > 2; }));
    useAction(&bench.editor, "bench.reset");
    CHECK(!bench.document->bench()->isRunning());
    CHECK(diagram->rows()[2].bits.size() == 1);

    doubleClick(bench.board, bench.editor.partPosition("nose"));
    CHECK(bench.editor.findChild<QDialog*>() == nullptr);
    useAction(&bench.editor, "circuit.bench");
    CHECK(bench.document->lit().empty());
    CHECK(!diagram->isVisible());
}

TEST_CASE("why fades what is beside the point, until Escape") {
    Bench bench;
    useAction(&bench.editor, "circuit.bench");
    QApplication::processEvents();
    const int motor = inkOfPart(bench, "motor");
    const int nose = inkOfPart(bench, "nose");
    click(bench.board, bench.editor.partPosition("turn"));
    CHECK(inkOfPart(bench, "motor") < motor / 2);
    CHECK(inkOfPart(bench, "nose") > nose * 3 / 4);
    QTest::keyClick(bench.board, Qt::Key_Escape);
    CHECK(inkOfPart(bench, "motor") > motor * 3 / 4);
}

TEST_CASE("a hint follows an edit, and selects its part") {
    Bench bench(blinker());
    auto* hints = bench.editor.findChild<QToolButton*>("circuit.hints");
    CHECK(hints->text() == "No hints");
    const int ink = inkOfPart(bench, "flip");
    click(bench.board, bench.editor.partPosition("gun"));
    QTest::keyClick(bench.board, Qt::Key_Delete);
    REQUIRE(eventually([&] { return hints->text() == "1 hint"; }));
    CHECK(inkOfPart(bench, "flip") < ink * 3 / 4);

    QMenu* menu = hints->menu();
    menu->popup({});
    CHECK(menu->actions().at(0)->text() == "\"flip\" reaches no effector or output pin.");
    QTest::keyClick(menu, Qt::Key_Down);
    QTest::keyClick(menu, Qt::Key_Return);
    QTest::keyClick(bench.board, Qt::Key_Delete);
    CHECK(!bench.document->circuit().parts.contains("flip"));
}

TEST_CASE("a typed expression becomes gates in one step") {
    Bench bench;
    const Circuit before = bench.document->circuit();
    click(bench.board, bench.editor.partPosition("turn"));
    useAction(&bench.editor, "circuit.expression");
    auto* dialog = bench.editor.findChild<QDialog*>("circuit.expression.dialog");
    auto* field = dialog->findChild<QLineEdit*>();
    CHECK(field->text() == "bumper.front");
    QTest::keyClicks(field, "not bumper.front and food_radar.lef");
    CHECK_THAT(labelText(*dialog, "circuit.expression.verdict"), containing("column 22"));
    QTest::keyClick(field, Qt::Key_Return);
    REQUIRE(dialog->isVisible());
    QTest::keyClicks(field, "t");
    QTest::keyClick(field, Qt::Key_Return);

    CHECK(bench.part("turn").inputs == std::vector<std::string>{"and"});
    CHECK(bench.part("and").inputs == std::vector<std::string>{"not", "food_radar"});
    CHECK(bench.part("not").inputs == std::vector<std::string>{"nose"});
    bench.document->undo();
    CHECK(bench.document->circuit() == before);
}

TEST_CASE("the table is copied as text, follows edits and says when it is too large") {
    Bench bench;
    useAction(&bench.editor, "circuit.table");
    auto* window = bench.editor.findChild<QDialog*>("circuit.table.window");
    auto* copy = window->findChild<QPushButton*>("circuit.table.copy");
    click(copy, copy->rect().center());
    CHECK(QApplication::clipboard()->text() == "nose | motor  turn\n0    | 1      0\n1    | 1      1\n");

    const QAbstractItemModel* model = window->findChild<QTableView*>()->model();
    Circuit circuit = bench.document->circuit();
    for (int i = 0; i < 15; ++i) circuit.parts["coin" + std::to_string(i)].kind = PartKind::Random;
    bench.document->edit("Add", circuit);
    REQUIRE(model->rowCount() == 65536);
    CHECK(model->index(65535, 17).data().toString() == "1");
    circuit.parts["last"].kind = PartKind::Random;
    bench.document->edit("Add", circuit);
    CHECK(model->rowCount() == 0);
    CHECK(!copy->isEnabled());
    CHECK_THAT(window->findChild<QLabel*>()->text().toStdString(), containing("at most 16 inputs"));
}

TEST_CASE("The hints of a very large circuit arrive while the window goes on") {
    Circuit circuit;
    for (int i = 0; i < 2500; ++i) circuit.parts["motor" + std::to_string(i)] = {.kind = PartKind::Thruster};
    const Bench bench(circuit);
    const auto* hints = bench.editor.findChild<QToolButton*>("circuit.hints");
    CHECK(eventually([hints] { return hints->text() == QString("%L1 hints").arg(2500); }));
}

TEST_CASE("The hints of a few large chips are looked for in the background, also inside one") {
    Circuit motors;
    for (int i = 0; i < 50; ++i) motors.parts["motor" + std::to_string(i)] = {.kind = PartKind::Thruster};
    Circuit bank;
    const std::string key = defineChip(bank, motors);
    for (int i = 0; i < 50; ++i) bank.parts["row" + std::to_string(i)] = {.kind = PartKind::Chip, .chip = key};
    Circuit circuit;
    circuit.parts["bank"] = {.kind = PartKind::Chip, .chip = defineChip(circuit, bank)};
    CircuitEditor editor(std::make_shared<CircuitDocument>(circuit));
    const auto* hints = editor.findChild<QToolButton*>("circuit.hints");
    CHECK(hints->text() == "Looking…");
    editor.resize(900, 640);
    editor.show();
    REQUIRE(eventually([hints] { return hints->text() == "No hints"; }));

    BoardSession session(editor.circuitDocument());
    BoardView view(session, nullptr);
    const HintsButton inner(session, view);
    session.goInto({"bank"});
    CHECK(inner.text() == "Looking…");
    CHECK(eventually([&inner] { return inner.text() == "No hints"; }));
    session.goInto({"bank", "row0"});
    CHECK(inner.text() == "50 hints");
}

}  // namespace robugs::test
