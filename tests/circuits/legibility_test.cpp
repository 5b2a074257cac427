#include <QBuffer>
#include <QDialog>
#include <QImage>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QScrollBar>
#include <QSignalSpy>
#include <QSvgGenerator>
#include <QTableView>
#include <QTest>

#include "circuits/render/board_captions.h"
#include "circuits/render/circuit_picture.h"
#include "core/analysis/nodes.h"
#include "tests/circuits/bench.h"

namespace robugs::test {
namespace {

/// The wire to Sum branches from the one to the gate, which is shorter.
Circuit labelledPins() {
    return parseCircuit(R"(robug = 1
[parts]
input   = { kind = "input", label = "A", at = [0, 0] }
input2  = { kind = "input", label = "B", at = [0, 14] }
not2    = { kind = "not", in = ["input"], at = [16, 0] }
output  = { kind = "output", in = ["input"], label = "Sum", at = [30, 7] }
rotate_right = { kind = "rotate_right", in = ["not2"], at = [30, 0] })",
                        "pins");
}

void makeNarrow(Bench& bench) {
    bench.editor.setGeometry(0, 0, 480, 480);
    QApplication::processEvents();
    QApplication::processEvents();
}

bool coversMiddleOfBoard(const QWidget& window, const Bench& bench) {
    return window.geometry().contains(bench.board->mapToGlobal(bench.board->rect().center()));
}

}  // namespace

TEST_CASE("an expression is typed and shown in the labels of the board, which stays in view") {
    Bench bench(labelledPins());
    makeNarrow(bench);
    const QSignalSpy hints(&bench.editor, &Editor::hint);
    click(bench.board, bench.editor.partPosition("output"));
    QEvent leave(QEvent::Leave);
    QApplication::sendEvent(bench.board, &leave);
    useAction(&bench.editor, "circuit.expression");
    CHECK(hints.back().front().toString().isEmpty());

    auto* dialog = bench.editor.findChild<QDialog*>("circuit.expression.dialog");
    auto* field = dialog->findChild<QLineEdit*>();
    CHECK_FALSE(coversMiddleOfBoard(*dialog, bench));
    CHECK(dialog->windowTitle() == "Expression for Sum");
    CHECK(dialog->findChild<QLabel*>("circuit.expression.names")->text() == "On this board: A, B");
    CHECK(field->text() == "A");
    QTest::keyClicks(field, "A xor B");
    QTest::keyClick(field, Qt::Key_Return);
    CHECK(bench.part("xor").inputs == std::vector<std::string>{"input", "input2"});
}

TEST_CASE("a short table gets a short window, beside the board") {
    Bench bench(labelledPins());
    makeNarrow(bench);
    useAction(&bench.editor, "circuit.table");
    QApplication::processEvents();
    const auto* table = bench.editor.findChild<QTableView*>();
    CHECK_FALSE(coversMiddleOfBoard(*table->window(), bench));
    CHECK(table->verticalScrollBar()->maximum() == 0);
    CHECK(table->viewport()->height() < 5 * table->rowHeight(0));
}

TEST_CASE("in a narrow editor the palette makes room, and the portrait and captions stay readable") {
    Bench bench(labelledPins());
    const int unfolded = bench.editor.paletteWidget()->width();
    makeNarrow(bench);
    CHECK(bench.board->width() > bench.editor.width() * 7 / 10);
    const auto* portrait = bench.editor.findChild<QWidget*>("circuit.portrait");
    CHECK(portrait->visibleRegion().boundingRect() == portrait->rect());

    const QImage image = bench.board->grab().toImage();
    const QPoint under = bench.at(30, 9);
    int rowsOfLetters = 0;
    for (int y = -6; y < 14; ++y) {
        int darkest = 255;
        for (int x = -12; x <= 12; ++x) darkest = std::min(darkest, qGray(image.pixel(under + QPoint(x, y))));
        rowsOfLetters += darkest < 190 ? 1 : 0;
    }
    CHECK(rowsOfLetters >= 7);

    bench.pickUp(PartKind::Nor);
    click(bench.board, bench.at(16, 14));
    CHECK(bench.document->circuit().parts.contains("nor"));
    bench.editor.resize(900, 640);
    CHECK(eventually([&] { return bench.editor.paletteWidget()->width() == unfolded; }));
}

TEST_CASE_METHOD(Bench, "the board says how to let go of a part, which then stays selected") {
    const auto top = [this] { return board->grab({0, 0, board->width(), 30}).toImage(); };
    const QImage plain = top();
    click(board, editor.partPosition("motor"));
    CHECK(top() != plain);
    QTest::keyClick(board, Qt::Key_Escape);
    CHECK(top() == plain);
    CHECK(editor.selectedWires() == std::vector<std::string>{"motor"});
}

TEST_CASE("why marks a wire all the way from its output") {
    Bench bench(labelledPins());
    useAction(&bench.editor, "circuit.bench");
    QApplication::processEvents();
    const QPoint besideTrunk = (bench.at(3, 0) + bench.at(4, 0)) / 2 + QPoint(0, 3);
    const QRgb plain = bench.board->grab().toImage().pixel(besideTrunk);
    click(bench.board, bench.editor.partPosition("output"));
    CHECK(qGray(bench.board->grab().toImage().pixel(besideTrunk)) < qGray(plain) - 20);
}

TEST_CASE("a picture is white, and has labels and the palette's names but no automatic ones") {
    const CircuitPicture picture(labelledPins());
    QBuffer svg;
    QSvgGenerator generator;
    generator.setOutputDevice(&svg);
    QPainter painter(&generator);
    picture.paint(painter, QRectF({}, picture.size()));
    painter.end();
    for (const char* wanted : {">Sum<", ">Turn right<"}) CHECK(svg.data().contains(wanted));
    for (const char* clutter : {"not2", "rotate_right", "Input pin"}) CHECK_FALSE(svg.data().contains(clutter));
    QImage image(picture.size(), QImage::Format_RGB32);
    QPainter onImage(&image);
    picture.paint(onImage, image.rect());
    CHECK(image.pixelColor(1, 1) == QColor(Qt::white));
    const Circuit turners{
        .parts = {{"rotate_right2", {.kind = PartKind::RotateRight}}, {"dodge", {.kind = PartKind::RotateRight}}}};
    CHECK(captionOf(turners, "rotate_right2") == "Turn right");
    CHECK(captionOf(turners, "dodge") == "dodge");
}

}  // namespace robugs::test
