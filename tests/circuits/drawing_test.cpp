#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>
#include <QSvgRenderer>
#include <set>

#include "circuits/render/circuit_picture.h"
#include "circuits/render/part_art.h"
#include "tests/circuits/bench.h"
#include "ui/drawing.h"

namespace robugs::test {

TEST_CASE("laying out a file without positions is not a change") {
    Circuit circuit = wallDodger();
    for (auto& [name, part] : circuit.parts) part.at.reset();
    const CircuitDocument document(circuit);
    CHECK(document.circuit().parts.at("nose").at.has_value());
    CHECK_FALSE(document.isModified());
}

TEST_CASE_METHOD(Bench, "a true wire is thicker, and signals follow parts by name through an edit") {
    const auto thickness = [this](QPoint on) {
        const QImage image = board->grab().toImage();
        int rows = 0;
        for (int y = -6; y <= 6; ++y)
            rows += image.pixelColor(on + QPoint(7, y)) != BoardColours::of(false).board ? 1 : 0;
        return rows;
    };
    document->setLiveSignals(makeDesign(wallDodger()), {true, true, false, false});
    CHECK(thickness(at(6, 9)) > thickness(at(6, 4)));
    pickUp(PartKind::And);
    click(board, at(6, 16));
    CHECK(document->lit() == std::vector{false, true, true, false, false});
    document->clearLiveSignals();
    CHECK(thickness(at(6, 9)) == thickness(at(6, 4)));
}

TEST_CASE("every kind of part, and every facing that matters, has a symbol of its own") {
    PartArt art(false);
    std::set<QByteArray> seen;
    for (const PartInfo& kind : allParts()) {
        for (int turns = 0; turns < (kind.directed ? 4 : 1); ++turns) {
            QImage image(64, 64, QImage::Format_RGB32);
            image.fill(Qt::gray);
            QPainter painter(&image);
            painter.translate(32, 32);
            art.paint(painter, kind.kind, turned(Facing::Front, turns));
            CHECK(seen.emplace(reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes()).second);
        }
    }
}

TEST_CASE("a picture is all vectors, whatever its labels hold") {
    Circuit circuit = wallDodger();
    circuit.parts.at("nose").label = "<a>&\x01";
    const CircuitPicture picture(circuit);
    QBuffer svg;
    QSvgGenerator generator;
    generator.setOutputDevice(&svg);
    generator.setSize(picture.size());
    QPainter painter(&generator);
    picture.paint(painter, QRectF({}, picture.size()));
    painter.end();
    CHECK(QSvgRenderer(svg.data()).isValid());
    CHECK(svg.data().contains("&lt;a&gt;&amp;"));
    CHECK_FALSE(svg.data().contains("<image"));
}

TEST_CASE_METHOD(Bench, "the editor fits in half of a small screen") {
    CHECK(editor.minimumSizeHint().width() <= 480);
    CHECK(editor.minimumSizeHint().height() <= 400);
}

TEST_CASE("an SVG takes some hundred bytes for each part") {
    constexpr std::size_t kParts = 200;
    Circuit circuit;
    circuit.parts["n0"] = {.kind = PartKind::Bumper};
    for (std::size_t i = 1; i < kParts; ++i)
        circuit.parts["n" + std::to_string(i)] = {.kind = i % 2 == 0 ? PartKind::Not : PartKind::Delay,
                                                  .inputs = {"n" + std::to_string(i - 1)}};
    const CircuitPicture picture(circuit);
    const std::string svg =
        svgOf({picture.size(), 1, [&](QPainter& painter, const QRectF& target) { picture.paint(painter, target); }});
    CHECK(svg.size() / kParts < 700);
}

TEST_CASE("an SVG shows what the PNG shows") {
    const CircuitPicture picture(wallDodger());
    const Drawing drawing{picture.size(), 1, [&](QPainter& painter, const QRectF& target) {
                              picture.paint(painter, target);
                              QLinearGradient wash(0, 0, 40, 0);
                              wash.setStops({{0, Qt::red}, {1, Qt::blue}});
                              painter.fillRect(QRectF(0, 0, 40, 20), wash);
                              QImage tile(4, 4, QImage::Format_RGB32);
                              tile.fill(Qt::darkGreen);
                              painter.drawImage(QRectF(40, 0, 20, 20), tile);
                              painter.setOpacity(0.5);
                              painter.setPen(QPen(Qt::black, 6, Qt::DashLine));
                              painter.drawLine(70, 10, 170, 10);
                          }};
    const QImage wanted = QImage::fromData(QByteArray::fromStdString(pngOf(drawing)));
    QImage drawn(wanted.size(), QImage::Format_RGB32);
    drawn.fill(Qt::black);
    QPainter painter(&drawn);
    QSvgRenderer(QByteArray::fromStdString(svgOf(drawing))).render(&painter);
    painter.end();
    int inked = 0;
    int wrong = 0;
    for (int y = 0; y < wanted.height(); ++y) {
        for (int x = 0; x < wanted.width(); ++x) {
            inked += qGray(wanted.pixel(x, y)) < 200 ? 1 : 0;
            wrong += std::abs(qGray(wanted.pixel(x, y)) - qGray(drawn.pixel(x, y))) > 40 ? 1 : 0;
        }
    }
    CHECK(wrong < inked / 12);  // letters are smoothed in another way
}

TEST_CASE("a picture has every label whole") {
    Circuit circuit;
    circuit.parts["low"] = {.kind = PartKind::Input, .label = "memory_address_in[0]"};
    circuit.parts["high"] = {.kind = PartKind::Output, .inputs = {"low"}, .label = "memory_address_out[1]"};
    const CircuitPicture picture(circuit);
    const std::string svg =
        svgOf({picture.size(), 1, [&](QPainter& painter, const QRectF& target) { picture.paint(painter, target); }});
    for (const auto& [name, part] : circuit.parts) CHECK_THAT(svg, containing(part.label));
}

}  // namespace robugs::test
