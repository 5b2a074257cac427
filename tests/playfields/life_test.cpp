// Energy, marks, soil and trails in the playfield's window.

#include <QLabel>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

#include "core/world/senses.h"
#include "playfields/render/playfield_picture.h"
#include "playfields/view/in_sight.h"
#include "tests/playfields/field_bench.h"

namespace robugs::test {
namespace {

void chooseSoilOrMark(FieldBench& bench, const QString& name) {
    QMenu* menu = action(&bench.editor, "playfield.soil")->menu();
    menu->popup({});
    QTest::mouseClick(menu, Qt::LeftButton, {},
                      menu->actionGeometry(action(&bench.editor, "playfield." + name)).center());
}

QRgb pixelOfCell(const FieldBench& bench, Point cell) {
    bench.now();
    return bench.editor.canvas()->grab().toImage().pixel(bench.editor.cellPosition(cell));
}

DesignPtr designOfKinds(PartKind detector, PartKind effector, bool isWired = true) {
    Circuit circuit;
    circuit.parts["sense"] = {.kind = detector};
    circuit.parts["act"] = {.kind = effector, .inputs = {isWired ? "sense" : ""}};
    return makeDesign(circuit);
}

TEST_CASE("marks and soil are drawn, erased and undone like walls, and leave each other alone") {
    FieldBench bench;
    const QRgb bare = pixelOfCell(bench, {1, 5});
    chooseSoilOrMark(bench, "markA");
    CHECK(action(&bench.editor, "playfield.soil")->isChecked());
    bench.drag({0, 5}, {3, 5});
    CHECK(pixelOfCell(bench, {1, 5}) != bare);
    chooseSoilOrMark(bench, "markB");
    bench.drag({3, 5}, {4, 5});
    chooseSoilOrMark(bench, "pasture.winter");
    bench.drag({2, 5}, {5, 5});
    bench.click({2, 5}, Qt::RightButton);
    const auto soilAt = [&](Point cell) { return bench.now().arena.ground.at(cell).soil; };
    CHECK(bench.now().marks.at({2, 5}) == Mark::A);
    CHECK(bench.now().marks.at({3, 5}) == Mark::Both);
    CHECK(bench.now().marks.at({4, 5}) == Mark::B);
    CHECK(soilAt({2, 5}) == Soil::Plain);
    CHECK(soilAt({5, 5}) == Soil::Winter);
    CHECK_FALSE(bench.editor.findChild<QWidget*>("arenaBar")->isVisible());
    CHECK(bench.savedText().starts_with("playfield = 2"));
    for (int step = 0; step < 4; ++step) {
        bench.document->undo();
        bench.now();
    }
    CHECK(pixelOfCell(bench, {1, 5}) == bare);
    CHECK(bench.savedText().starts_with("playfield = 1"));
}

TEST_CASE("every mark and soil looks different, near and far, in both themes, and so do age and season") {
    const Scenery scenery = GENERATE(Scenery::light(), Scenery::dark());
    const int side = GENERATE(32, 256);
    Playfield field{.rules = {.markLife = 10, .seasonPeriod = 800}, .map = Map(8, 8)};
    std::vector<QImage> seen;
    const auto looksNew = [&] {
        seen.push_back(playfieldImage(field, {side, side}, scenery));
        return std::ranges::count(seen, seen.back()) == 1;
    };
    looksNew();
    for (const Mark marks : {Mark::B, Mark::Both, Mark::A}) {
        field.marks.erase({3, 3}, Mark::Both);
        field.marks.lay({3, 3}, marks);
        CHECK(looksNew());
    }
    field.marks.lay({3, 3}, Mark::A, 8);
    CHECK(looksNew());
    for (const Soil soil : {Soil::Fertile, Soil::Spring, Soil::Summer, Soil::Autumn, Soil::Winter}) {
        GroundPainter painter;
        painter.set({5, 5}, Plot{.soil = soil});
        field.arena.ground = painter.finish();
        CHECK(looksNew());
    }
    field.tick = 700;
    CHECK(looksNew());
}

TEST_CASE("a body shows what its circuit really uses") {
    const auto anatomyOf = [](const DesignPtr& design) { return lookOf(RobugType::Red, *design).anatomy; };
    using Eyes = Anatomy::Eyes;
    CHECK(anatomyOf(designOfKinds(PartKind::EnemyRadar, PartKind::Gun)) == Anatomy{Eyes::Keen, true});
    CHECK(anatomyOf(designOfKinds(PartKind::FoodRadar, PartKind::Thruster)) == Anatomy{Eyes::Round});
    CHECK(anatomyOf(designOfKinds(PartKind::FoodRadar, PartKind::Thruster, false)) == Anatomy{Eyes::Shut});
    CHECK(anatomyOf(designOfKinds(PartKind::Bumper, PartKind::MarkB)) == Anatomy{Eyes::Shut, false, true});
}

TEST_CASE("energy shows in the inspector, in girth and in the colours of hunger") {
    Playfield pen = smallPen();
    pen.rules.foodEnergy = 400;
    pen.robugs[0].energy = 100;
    pen.robugs[1].energy = 900;
    const RobugColouring colouring(pen, {ColourBy::Hunger});
    CHECK(colouring.look(pen.robugs[0]).girth == Girth::Thin);
    CHECK(colouring.look(pen.robugs[1]).girth == Girth::Plump);
    CHECK(colouring.look(pen.robugs[2]).girth == Girth::Usual);
    CHECK(colouring.body(pen.robugs[0]) == hungerColour(14));
    CHECK(colouring.body(pen.robugs[1]) == hungerColour(4));
    FieldBench bench(pen);
    bench.click({4, 2});
    bench.now();
    CHECK(bench.label("robugDetails").contains("energy 900/1"));
}

TEST_CASE("the season shows under the field only where there are seasons") {
    CHECK_FALSE(FieldBench().editor.findChild<QLabel*>("season")->isVisible());
    Playfield pen = smallPen();
    pen.rules.seasonPeriod = 4;
    FieldBench bench(pen);
    CHECK(bench.editor.findChild<QLabel*>("season")->isVisible());
    for (const char* season : {"spring", "summer", "autumn", "winter", "spring"}) {
        bench.now();
        CHECK(bench.label("season") == season);
        bench.key(Qt::Key_F6);
    }
}

TEST_CASE("trails show where robugs have been, only while they are on") {
    FieldBench bench;
    const QRgb bare = pixelOfCell(bench, {0, 2});
    bench.key(Qt::Key_U);
    for (int tick = 0; tick < 5; ++tick) {
        pixelOfCell(bench, {});
        bench.key(Qt::Key_F6);
    }
    CHECK(pixelOfCell(bench, {3, 2}) != bare);
    CHECK(pixelOfCell(bench, {1, 2}) == bare);
    bench.key(Qt::Key_U);
    CHECK(pixelOfCell(bench, {3, 2}) == bare);
}

TEST_CASE("what is in sight of a robug includes the marks") {
    Playfield pen = smallPen();
    pen.marks.lay({3, 2}, Mark::B);
    const Playfield sight = inSightOf(pen.robugs[0], FieldIndex(pen));
    CHECK(Senses(sight, pen.robugs[0]).read(PartKind::MarkSensorB, Facing::Front).value);
}

}  // namespace
}  // namespace robugs::test
