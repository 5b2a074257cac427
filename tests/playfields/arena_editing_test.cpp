#include <QCheckBox>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

#include "core/history/pacer.h"
#include "playfields/transport.h"
#include "tests/playfields/field_bench.h"

namespace robugs::test {
namespace {

/// The small pen, whose walkers are tanks. Walker 1 has seen action.
Playfield tankPen() {
    Playfield pen = smallPen();
    pen.arena.chassis = standardChassis();
    pen.designs[pen.robugs[0].design].chassis = "tank";
    pen.robugs[0].condition = {.damage = 3, .spent = 1, .reload = 2};
    return pen;
}

int countPlots(const Playfield& playfield, Plot wanted) {
    int count = 0;
    for (int y = 0; y < playfield.map.height(); ++y)
        count += static_cast<int>(std::ranges::count(playfield.arena.ground.row(y), wanted));
    return count;
}

std::string chassisKeyOf(const FieldBench& bench, RobugId id) {
    const DesignIndex design = bench.robug(id).design;
    return bench.now().designs[design].chassis;
}

void clickChassisButton(const FieldBench& bench, const QString& name) {
    auto* button = bench.control<QPushButton>(name);
    click(button, button->rect().center());
    bench.document->settle();
}

void chooseChassisFromMenu(FieldBench& bench, const QString& key) {
    bench.document->settle();
    QMenu* menu = action(&bench.editor, "playfield.robugChassis")->menu();
    menu->popup({});
    for (QAction* item : menu->actions())
        if (item->text() == key) QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(item).center());
}

TEST_CASE("the arena tools stay out of sight until asked for, and do nothing once put away") {
    FieldBench bench;
    const auto* bar = bench.editor.findChild<QWidget*>("arenaBar");
    CHECK_FALSE(bar->isVisible());
    bench.key(Qt::Key_A);
    CHECK(bar->isVisible());
    bench.use("terrain.forest");
    bench.use("symmetry.four");
    bench.key(Qt::Key_A);
    CHECK_FALSE(bar->isVisible());
    bench.click({0, 0});
    CHECK(bench.now().map.count(Cell::Wall) == 2);
    CHECK(bench.now().arena == Arena());
}

TEST_CASE("terrain and zones are painted like walls, a stroke to an undo step") {
    FieldBench bench;
    bench.use("terrain.forest");
    press(bench.editor.canvas(), bench.editor.cellPosition({0, 2}));
    moveHeld(bench.editor.canvas(), bench.editor.cellPosition({5, 2}));
    release(bench.editor.canvas(), bench.editor.cellPosition({5, 4}));
    CHECK(countPlots(bench.now(), Plot{Terrain::Forest, Zone::None}) == 8);
    CHECK(bench.document->undoText() == "Draw Terrain");
    bench.use("tribute.blue");
    bench.use("rectangle");
    bench.drag({0, 0}, {2, 2});
    CHECK(countPlots(bench.now(), Plot{Terrain::Open, Zone::BlueTribute}) == 6);
    CHECK(countPlots(bench.now(), Plot{Terrain::Forest, Zone::BlueTribute}) == 3);
    bench.use("fill");
    bench.click({1, 1}, Qt::RightButton);
    CHECK(countPlots(bench.now(), Plot{Terrain::Forest, Zone::None}) == 8);
    for (int step = 0; step < 3; ++step) bench.document->undo();
    CHECK(bench.now().arena.ground.isBare());
    CHECK_FALSE(bench.document->isModified());
}

TEST_CASE("a symmetry repeats walls, locations and new robugs, but not a robug that is only moved") {
    FieldBench bench;
    QString hint;
    QObject::connect(&bench.editor, &Editor::hint, [&hint](const QString& text) { hint = text; });
    bench.use("symmetry.eight");
    CHECK(hint.contains("not square"));
    bench.drag({9, 5}, {9, 4});
    CHECK(bench.robug(3).at == Point{9, 4});
    CHECK(bench.now().robugs.size() == 3);
    bench.hand->hold(makeDesign({}));
    bench.click({1, 1});
    CHECK(bench.now().robugs.size() == 7);
    bench.use("line");
    bench.drag({0, 0}, {2, 0});
    CHECK(bench.now().map.count(Cell::Wall) == 1 + 12);

    bench.use("symmetry.turn");
    bench.use("location");
    bench.click({3, 3});
    auto* points = bench.editor.findChild<QSpinBox*>("locationPoints");
    QTest::keyClick(points, Qt::Key_Up);
    bench.click({8, 4});
    CHECK(bench.now().arena.locations == std::vector<VictoryLocation>{{{3, 3}, 2}, {{8, 4}, 2}});
    bench.click({3, 3}, Qt::RightButton);
    CHECK(bench.now().arena.locations.empty());
}

TEST_CASE("the chassis dialog adds, edits, renames, gives, copies and removes, and follows undo") {
    FieldBench bench;
    bench.use("chassis");
    clickChassisButton(bench, "addStandard");
    REQUIRE(bench.now().arena.chassis == standardChassis());
    auto* list = bench.control<QListWidget>("chassis");
    click(list->viewport(), list->visualItemRect(list->item(2)).center());
    auto* designs = bench.control<QListWidget>("designs");
    designs->setCurrentItem(designs->findItems("stone", Qt::MatchExactly).front());
    QTest::keyClick(designs, Qt::Key_Space);
    CHECK(chassisKeyOf(bench, 3) == "tank");

    bench.type("name", "infantry\r");
    CHECK(chassisKeyOf(bench, 3) == "tank");
    CHECK(bench.control<QLabel>("note")->text().contains("two chassis"));
    bench.type("name", "heavy\r");
    CHECK(chassisKeyOf(bench, 3) == "heavy");
    bench.type("hit_points", "25\r");
    CHECK(bench.now().arena.chassis[2].hitPoints == 25);
    bench.document->undo();
    bench.document->settle();
    CHECK(bench.control<QSpinBox>("hit_points")->value() == 10);

    clickChassisButton(bench, "copy");
    CHECK(list->currentItem()->text() == "heavy-2");
    CHECK(bench.control<QCheckBox>("hard")->isChecked());
    clickChassisButton(bench, "remove");
    CHECK(bench.now().arena.chassis.size() == 4);
    CHECK(chassisKeyOf(bench, 3) == "heavy");
}

TEST_CASE("the inspector shows a robug's condition, and sets its chassis alone") {
    FieldBench bench(tankPen());
    bench.click({2, 2});
    CHECK(bench.label("robugDetails").endsWith("tank · hit points 7/10 · ammunition 3/4 · reloads in 2"));
    bench.click({4, 2});
    chooseChassisFromMenu(bench, "infantry");
    CHECK(bench.label("robugDetails").endsWith("infantry · hit points 3/3 · ammunition 6/6"));
    CHECK(chassisKeyOf(bench, 1) == "tank");
}

TEST_CASE("a moved robug keeps its wounds, and a dropped clone only its chassis") {
    FieldBench bench(tankPen());
    bench.drag({2, 2}, {2, 4});
    CHECK(bench.robug(1).condition.damage == 3);
    bench.use("replicate");
    bench.doubleClick({2, 4});
    bench.click({5, 5});
    CHECK(bench.robug(4).condition == Condition());
    CHECK(chassisKeyOf(bench, 4) == "tank");
    chooseChassisFromMenu(bench, "artillery");
    bench.click({7, 5});
    CHECK(chassisKeyOf(bench, 5) == "artillery");
}

TEST_CASE("the leaderboard opens by itself, and a run pauses once, at the verdict") {
    Playfield pen = smallPen();
    pen.robugs[0].type = RobugType::Blue;
    pen.arena.locations = {{{9, 5}, 3}};
    pen.rules.timeLimit = 40;
    pen.rules.supplyLimit = 50;
    FieldBench bench(pen);
    CHECK(bench.label("ending") == "Ticks left: 40 of 40.");
    CHECK(bench.label("verdict").isEmpty());
    CHECK(bench.label("greenScore").isEmpty());
    bench.document->transport().setSpeed(kFlatOut);
    bench.use("run");
    REQUIRE(eventually([&] { return !bench.document->transport().isRunning(); }));
    CHECK(bench.now().tick == 40);
    CHECK(bench.label("verdict") == "Red team wins");
    CHECK(bench.label("redScore") == "120 points");
    CHECK(bench.label("redDetails") == "1 robug · 1 hit point · 1 location · supply 1/50");
    CHECK(bench.label("blueScore") == "0 points");

    bench.use("run");
    CHECK(eventually([&] { return bench.document->playfield().tick > 45; }));
    bench.use("reset");
    CHECK(bench.label("verdict").isEmpty());
}

}  // namespace
}  // namespace robugs::test
