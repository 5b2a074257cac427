#include <QPainter>

#include "core/world/world.h"
#include "playfields/field_colours.h"
#include "playfields/render/playfield_painter.h"
#include "tests/playfields/field_bench.h"

namespace robugs::test {
namespace {

QRgb colourOnField(const FieldBench& bench, Point cell) {
    return bench.editor.canvas()->grab().toImage().pixel(bench.editor.cellPosition(cell) - QPoint(4, 4));
}

Playfield hungryPen() {
    Playfield pen = smallPen();
    pen.rules.starveAfter = 100;
    pen.robugs[1].hunger = 99;
    return pen;
}

TEST_CASE("the field is coloured by what the user chooses") {
    FieldBench bench(hungryPen());
    const QRgb byType = colourOnField(bench, {4, 2});
    CHECK(colourOnField(bench, {2, 2}) == byType);
    bench.key(Qt::Key_H);
    CHECK(action(&bench.editor, "playfield.colourBySpecies")->isChecked());
    CHECK(colourOnField(bench, {4, 2}) != byType);
    CHECK(colourOnField(bench, {2, 2}) == colourOnField(bench, {4, 2}));
    bench.use("colourByHunger");
    CHECK(colourOnField(bench, {2, 2}) != colourOnField(bench, {4, 2}));
    bench.use("colourByType");
    CHECK(colourOnField(bench, {4, 2}) == byType);
}

TEST_CASE("colours go by species once robugs evolve, unless the user has chosen") {
    FieldBench bench;
    const bool hasChosen = GENERATE(false, true);
    if (hasChosen) bench.use("colourByType");
    bench.document->apply("Evolve", [](World& world) { world.setRules({.mutationThousandths = 10}); });
    bench.now();
    CHECK(action(&bench.editor, "playfield.colourBySpecies")->isChecked() != hasChosen);
}

TEST_CASE("a highlighted species stays as it is while the others fade, until Escape") {
    FieldBench bench;
    const QRgb walker = colourOnField(bench, {4, 2});
    const QRgb stone = colourOnField(bench, {9, 5});
    bench.editor.findChild<FieldColours*>()->highlightSpecies({bench.now().designOf(bench.robug(3)).species()});
    CHECK(colourOnField(bench, {4, 2}) != walker);
    CHECK(colourOnField(bench, {9, 5}) == stone);
    bench.key(Qt::Key_Escape);
    CHECK(colourOnField(bench, {4, 2}) == walker);
}

TEST_CASE("hunger counts upkeep, and shows from afar too") {
    Playfield pen = hungryPen();
    pen.rules.upkeepThousandths = 500;
    pen.robugs[1].hunger = 49;
    const Viewport viewport(pen.map.bounds(), {60, 40});
    QImage image(viewport.size(), QImage::Format_RGB32);
    QPainter painter(&image);
    PlayfieldPainter cells;
    const FieldIndex index(pen);
    cells.paint(painter, index, viewport, Scenery::dark());
    cells.setColours({ColourBy::Hunger});
    cells.paint(painter, index, viewport, Scenery::dark());
    CHECK(image.pixel(viewport.pixelsOf(Point{2, 2}).center().toPoint()) == hungerColour(0));
    CHECK(image.pixel(viewport.pixelsOf(Point{4, 2}).center().toPoint()) == hungerColour(kRampSteps - 1));
}

TEST_CASE("a founder is coloured as old, and a newcomer as young") {
    Playfield pen = smallPen();
    pen.chronicle.switchOn();
    World world(pen);
    for (int i = 0; i < kOldAge + 100; ++i) world.step();
    const RobugId newcomer = world.addRobug({.at = {0, 0}});
    world.step();
    pen = world.snapshot();
    const RobugColouring colouring(pen, {ColourBy::Age});
    CHECK(colouring.body(*pen.findRobug(1)) == ageColour(kRampSteps - 1));
    CHECK(colouring.body(*pen.findRobug(newcomer)) == ageColour(0));
}

TEST_CASE("the inspector shows kills where they count") {
    Playfield pen = smallPen();
    Circuit armed;
    armed.parts["gun"] = {.kind = PartKind::Gun};
    pen.designs[pen.robugs[2].design].design = makeDesign(armed);
    pen.rules.killsPerChild = 4;
    pen.robugs[2].kills = 3;
    const FieldBench bench(pen);
    bench.click({9, 5});
    CHECK(bench.label("robugDetails").contains("kills 3/4"));
    bench.click({2, 2});
    CHECK_FALSE(bench.label("robugDetails").contains("kills"));
}

}  // namespace
}  // namespace robugs::test
