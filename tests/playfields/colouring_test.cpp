#include <QPainter>
#include <QTabBar>

#include "core/files/files.h"
#include "core/world/world.h"
#include "playfields/render/colour_key.h"
#include "playfields/render/playfield_painter.h"
#include "playfields/view/field_colours.h"
#include "tests/playfields/field_bench.h"
#include "tests/support/folders.h"
#include "ui/painting.h"

namespace robugs::test {
namespace {

QRgb colourOnField(const FieldBench& bench, Point cell) {
    return bench.editor.canvas()->grab().toImage().pixel(bench.editor.cellPosition(cell) - QPoint(4, 4));
}

/// A fitted field would make room for a legend, and other pixels would be compared.
void holdStill(FieldBench& bench) {
    bench.editor.setView({.zoom = 40, .centre = {6, 4}});
}

Playfield hungryPen() {
    Playfield pen = smallPen();
    pen.rules.starveAfter = 100;
    pen.robugs[1].hunger = 99;
    return pen;
}

TEST_CASE("the field is coloured by what the user chooses") {
    Playfield pen = hungryPen();
    pen.robugs[1].hunger = 30;  // too little to make it look thinner
    FieldBench bench(pen);
    holdStill(bench);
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

TEST_CASE("a trait colours the robugs that have it, and no others") {
    Playfield pen = smallPen();
    pen.designs[pen.robugs[1].design].design = makeDesign(loadCircuit(sourcePath("examples/robugs/wanderer.rb")));
    FieldBench bench(pen);
    holdStill(bench);
    bench.use("colourByTrait.uses_chance");
    const QRgb chancy = colourOnField(bench, {4, 2});
    const QRgb stone = colourOnField(bench, {9, 5});
    bench.use("colourByTrait.aims");
    CHECK(colourOnField(bench, {4, 2}) != chancy);
    CHECK(colourOnField(bench, {9, 5}) == stone);
}

TEST_CASE("a robug that is drawn as states has the colour of its state") {
    Playfield pen = smallPen();
    const DesignPtr scout = makeDesign(loadCircuit(sourcePath("examples/robugs/scout.rb")));
    pen.designs[pen.robugs[1].design].design = scout;
    pen.robugs[1].memory.set(scout->graph().nodes[scout->netlist().find("in_retreat").value()].memoryBit);
    const RobugColouring colouring(pen, {.by = ColourBy::State, .states = statesToColour(pen)});
    CHECK(colouring.body(pen.robugs[0]) == stateColour(0).rgb());
    CHECK(colouring.body(pen.robugs[1]) == stateColour(2).rgb());
    CHECK(colouring.body(pen.robugs[2]) == kNoSpeciesColour);
}

TEST_CASE("colours go by species once robugs evolve, unless the user has chosen") {
    FieldBench bench;
    const bool hasChosen = GENERATE(false, true);
    if (hasChosen) bench.use("colourByType");
    bench.document->apply("Evolve", [](World& world) { world.setRules({.mutationThousandths = 10}); });
    bench.now();
    CHECK(action(&bench.editor, "playfield.colourBySpecies")->isChecked() != hasChosen);
}

TEST_CASE("the field wears the species' colours for as long as they are listed") {
    FieldBench bench;
    bench.use("colourByType");
    bench.key(Qt::Key_G);
    QApplication::processEvents();
    auto* tabs = bench.editor.findChild<QTabBar*>("insightTabs");
    const auto isBySpecies = [&bench] { return action(&bench.editor, "playfield.colourBySpecies")->isChecked(); };
    for (const int tab : {1, 2, 0, 2}) {
        click(tabs, tabs->tabRect(tab).center());
        CHECK(isBySpecies() == (tab != 0));
    }
    bench.use("colourByAge");
    CHECK(action(&bench.editor, "playfield.colourByAge")->isChecked());
    CHECK_FALSE(tabs->isVisible());
}

TEST_CASE("a fitted field leaves room for its legend") {
    Playfield tall = smallPen();
    tall.map = Map(12, 60);
    FieldBench bench(tall);
    const int legend = colourKeyBottom({ColourBy::Kin}, bench.editor.canvas()->font());
    REQUIRE(bench.editor.cellAt({0, legend}).y >= 0);
    bench.key(Qt::Key_H);
    CHECK(bench.editor.cellAt({0, legend}).y < 0);
    CHECK(bench.editor.cellAt({0, bench.editor.canvas()->height()}).y >= 60);
}

TEST_CASE("no ground shows between a wall and the corner of the field") {
    Playfield pen = smallPen();
    pen.map.set({0, 0}, Cell::Wall);
    const FieldBench bench(pen);
    const QPoint middle = bench.editor.cellPosition({0, 0});
    const QPoint corner = middle - (bench.editor.cellPosition({1, 1}) - middle) / 2 + QPoint(1, 1);
    CHECK(bench.editor.canvas()->grab().toImage().pixel(corner) == Scenery::themed().wall);
}

TEST_CASE("a highlighted species stays as it is while the others fade, until Escape") {
    FieldBench bench;
    holdStill(bench);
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
