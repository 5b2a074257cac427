#include "core/history/world_history.h"

#include "core/files/files.h"
#include "core/history/carried_robug.h"
#include "core/world/edits.h"
#include "tests/support/catch.h"
#include "tests/support/random_worlds.h"

namespace robugs {
namespace {

PlayfieldPtr blankForHistory() {
    Playfield playfield;
    playfield.map = Map(8, 8);
    return std::make_shared<const Playfield>(playfield);
}

Edit wallInTopRow(int x) {
    return [x](World& world) { world.setCell({x, 0}, Cell::Wall); };
}

void runHistory(WorldHistory& history, int ticks) {
    history.beginRun("Run");
    for (int i = 0; i < ticks; ++i) history.tick();
}

/// The tick and the number of walls.
std::pair<int, int> tickAndWalls(WorldHistory& history) {
    return {static_cast<int>(history.present()->tick), static_cast<int>(history.present()->map.count(Cell::Wall))};
}

TEST_CASE("a gesture is one undo step, and so is a run") {
    WorldHistory history(blankForHistory());
    for (int x = 0; x < 3; ++x) history.apply("Draw", wallInTopRow(x), 7);
    runHistory(history, 10);
    CHECK(history.status().undoLabel == "Run");
    history.undo();
    CHECK(tickAndWalls(history) == std::pair(0, 3));
    CHECK(history.status().undoLabel == "Draw");
    history.undo();
    CHECK(tickAndWalls(history) == std::pair(0, 0));
    CHECK(history.status() == HistoryStatus{"", "Draw", false, 0});
    history.redo();
    history.redo();
    CHECK(tickAndWalls(history) == std::pair(10, 3));
}

TEST_CASE("undo in mid-run takes back the last edit, not just the ticks after it") {
    WorldHistory history(blankForHistory());
    runHistory(history, 5);
    history.apply("Draw", wallInTopRow(0));
    history.tick();
    CHECK(history.status().undoLabel == "Draw");
    history.undo();
    CHECK(tickAndWalls(history) == std::pair(5, 0));
}

TEST_CASE("an edit that changes nothing leaves no step, and redo intact") {
    WorldHistory history(blankForHistory());
    history.apply("First", wallInTopRow(0));
    history.apply("Second", wallInTopRow(1));
    history.undo();
    const HistoryStatus before = history.status();
    history.apply("Again", wallInTopRow(0));
    CHECK(history.status() == before);
    history.redo();
    CHECK(tickAndWalls(history) == std::pair(0, 2));
}

TEST_CASE("only edits change the revision") {
    WorldHistory history(blankForHistory());
    runHistory(history, 3);
    CHECK(history.status().revision == 0);
    history.apply("Draw", wallInTopRow(0));
    const std::uint64_t drawn = history.status().revision;
    CHECK(drawn != 0);
    history.reset();
    CHECK(history.status().revision == 0);
    history.undo();
    CHECK(history.status().revision == drawn);
}

TEST_CASE("reset goes back to where the run began") {
    WorldHistory history(blankForHistory());
    history.apply("Draw", wallInTopRow(0));
    CHECK_FALSE(history.status().canReset);
    runHistory(history, 4);

    SECTION("across pauses and edits in mid-run, and it can be undone") {
        history.apply("Draw", wallInTopRow(1));
        history.tick();
        runHistory(history, 4);
        history.reset();
        CHECK(tickAndWalls(history) == std::pair(0, 1));
        CHECK_FALSE(history.status().canReset);
        history.undo();
        CHECK(tickAndWalls(history) == std::pair(9, 2));
        CHECK(history.status().canReset);
    }
    SECTION("keeping what was built during a pause, until it is used again") {
        history.apply("Draw", wallInTopRow(1));
        runHistory(history, 4);
        history.reset();
        CHECK(tickAndWalls(history) == std::pair(4, 2));
        history.reset();
        CHECK(tickAndWalls(history) == std::pair(0, 1));
    }
}

TEST_CASE("a robug that is lifted and returned leaves its world as it was") {
    const auto start = std::make_shared<const Playfield>(test::randomPlayfield(GENERATE(range(1, 9)), {}));
    WorldHistory history(start);
    std::optional<CarriedRobug> carried;
    history.apply("Move", [&](World& world) { carried = liftRobug(world, start->robugs.front().id); }, 1);
    REQUIRE(carried);
    CHECK(history.present()->robugs.size() == start->robugs.size() - 1);
    history.apply("Move", [&](World& world) { returnRobug(world, *carried); }, 1);
    CHECK(fileText(*history.present()) == fileText(*start));
    CHECK(history.status() == HistoryStatus());
}

TEST_CASE("a robug returns even when its cell, or every cell, is taken") {
    World world(*blankForHistory());
    const CarriedRobug carried{.robug = {.at = {3, 0}}, .design = makeDesign({})};
    world.setCell({3, 0}, Cell::Wall);
    CHECK(dropRobug(world, carried) == 0);
    CHECK(world.designs().empty());

    SECTION("to the nearest free cell") {
        world.setCell({2, 0}, Cell::Food);
        world.setCell({4, 0}, Cell::Wall);
        returnRobug(world, carried);
        CHECK(world.hasRobugAt({3, 1}));
    }
    SECTION("in place of a wall") {
        for (int cell = 0; cell < 64; ++cell) world.setCell({cell % 8, cell / 8}, Cell::Wall);
        returnRobug(world, carried);
        CHECK(world.hasRobugAt({3, 0}));
    }
}

TEST_CASE("where hits convert, reset keeps the edit of one robug, and not what its missiles did") {
    WorldHistory history(std::make_shared<const Playfield>(parsePlayfield(R"(playfield = 1
map = '''
......
......
'''
robugs = '''
0 0 east idle independent id=1
4 0 east idle independent id=2
0 1 east idle independent id=3
'''
[rules]
death = "converted"
[designs.idle.parts]
go = { kind = "on" }
)",
                                                                          "duel.pf")));
    Circuit gunner;
    gunner.parts["go"] = {.kind = PartKind::On};
    gunner.parts["gun"] = {.kind = PartKind::Gun, .inputs = {"go"}};
    const auto partsOf = [&](RobugId id) {
        return history.present()->designOf(*history.present()->findRobug(id)).partCount();
    };
    history.beginRun("Run");
    history.tick();
    history.apply("Arm", [&](World& world) { setCircuit(world, 1, makeDesign(gunner)); });
    for (int tick = 0; tick < 10; ++tick) history.tick();
    REQUIRE(partsOf(2) == 2);
    const bool hasDied = GENERATE(false, true);
    if (hasDied) history.apply("Kill", [](World& world) { killRobugs(world, std::array<RobugId, 1>{1}); });

    history.reset();
    CHECK(history.present()->tick == 0);
    CHECK(partsOf(1) == 2);
    CHECK(partsOf(2) == 1);
    CHECK(partsOf(3) == 1);
}

TEST_CASE("reset keeps an option that was changed, and a circuit that was fixed, in mid-run") {
    Circuit fixed;
    fixed.parts["go"] = {.kind = PartKind::On};
    const bool isWholeSpecies = GENERATE(true, false);
    WorldHistory history(std::make_shared<const Playfield>(
        Playfield{.nextId = 3, .designs = {{"idle", makeDesign({})}}, .robugs = {{.id = 1}, {.id = 2, .at = {1, 1}}}}));
    runHistory(history, 4);
    history.apply("Change", [&](World& world) {
        world.setRules({.mutationThousandths = 250});
        if (isWholeSpecies) {
            world.replaceDesign(0, makeDesign(fixed));
        } else {
            setCircuit(world, 1, makeDesign(fixed));
        }
    });
    history.reset();
    const PlayfieldPtr start = history.present();
    CHECK(start->tick == 0);
    CHECK(start->rules.mutationThousandths == 250);
    CHECK(start->designOf(*start->findRobug(1)).circuit() == fixed);
    CHECK((start->designOf(*start->findRobug(2)).circuit() == fixed) == isWholeSpecies);

    runHistory(history, 3);
    history.seek(0);
    CHECK(history.present()->rules.mutationThousandths == 250);
    history.undo();
    history.undo();
    CHECK(history.present()->tick == 4);
}

}  // namespace
}  // namespace robugs
