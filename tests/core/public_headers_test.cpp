// A program as a stranger would write it, against the headers that docs/architecture.md promises. Add to it freely; if
// a line of it has to change, so does that stranger's program.

#include <algorithm>

#include "core/arena/arena.h"
#include "core/arena/chassis.h"
#include "core/arena/ground.h"
#include "core/base/error.h"
#include "core/base/geometry.h"
#include "core/base/progress.h"
#include "core/circuit/circuit.h"
#include "core/circuit/design.h"
#include "core/circuit/memory.h"
#include "core/circuit/parts.h"
#include "core/files/disk.h"
#include "core/files/files.h"
#include "core/world/events.h"
#include "core/world/map.h"
#include "core/world/options.h"
#include "core/world/playfield.h"
#include "core/world/robug.h"
#include "core/world/rules.h"
#include "core/world/world.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {
namespace {

Circuit strangersWalker() {
    Circuit circuit{.name = "Walker", .about = "Walks."};
    circuit.parts["go"] = {.kind = PartKind::On, .at = Point{0, 0}, .label = "always"};
    circuit.parts["motor"] = {.kind = PartKind::Thruster, .facing = Facing::Front, .inputs = {"go"}};
    circuit.parts["moved"] = {.kind = PartKind::Delay, .inputs = {"go"}};
    circuit.notes.push_back({.at = {0, 9}, .text = "A note"});
    return circuit;
}

/// A walker in a lane, with food two cells ahead and a wall beyond it.
Playfield strangersLane() {
    Playfield lane{.name = "Lane",
                   .seed = 7,
                   .nextId = 2,
                   .rules = {.edges = Edges::Wall, .death = Death::Dies, .births = false},
                   .map = Map(8, 2)};
    lane.map.set({2, 0}, Cell::Food);
    lane.map.set({5, 0}, Cell::Wall);
    lane.designs.push_back({.key = "walker", .design = makeDesign(strangersWalker())});
    lane.robugs.push_back({.id = 1, .at = {0, 0}, .heading = Heading::East, .type = RobugType::Red, .design = 0});
    return lane;
}

}  // namespace

TEST_CASE("A stranger's program builds circuits", "[promises]") {
    Circuit circuit = strangersWalker();
    CHECK_FALSE(findFault(circuit));
    const DesignPtr walker = makeDesign(circuit);
    CHECK(walker->circuit() == circuit);
    CHECK(walker->netlist().names.at(walker->netlist().remembered.at(0)) == "moved");

    circuit.parts["motor"].setInput(0, "nothing");
    CHECK(circuit.parts["motor"].input(0) == "nothing");
    CHECK(findFault(circuit).value_or(CircuitFault()).part == "motor");
    CHECK_THROWS_AS(Design(circuit), Error);

    Circuit chip;
    chip.parts["a"] = {.kind = PartKind::Input, .label = "A", .pin = 0};
    chip.parts["q"] = {.kind = PartKind::Output, .inputs = {"a"}};
    CHECK(pinoutOf(chip).inputs == std::vector<std::string>{"a"});
    CHECK(pinTitle(chip, pinoutOf(chip).inputs[0]) == "A");
    circuit.chips["wire"] = std::make_shared<const Circuit>(chip);
    circuit.parts["link"] = {.kind = PartKind::Chip, .inputs = {"go"}, .chip = "wire"};
    circuit.parts["motor"].setInput(0, "link.q");
    CHECK((sourcePart("link.q") == "link" && sourceOutput("link.q") == "q"));
    const Design withChip(circuit);
    const Species species = withChip.species();
    CHECK(species == walker->species());

    Memory memory;
    memory.set(0);
    CHECK(carryMemory(memory, *walker, withChip).test(0));
    CHECK((memory == Memory(1) && memory.word(0) == 1 && memory.wordCount() == 1));

    const PartInfo& nand = info(PartKind::Nand);
    CHECK((nand.word == "nand" && nand.role == PartRole::Gate && nand.inputs == 2 && !nand.directed));
    CHECK((nand.hasOutput() && nand.gateOutput(true, false) && !isArenaPart(nand.kind)));
    CHECK(std::ranges::count(allParts(), PartKind::Nand, &PartInfo::kind) == 1);
}

TEST_CASE("A stranger's program runs a world and looks at it", "[promises]") {
    World world(strangersLane());
    world.setThreads(2);
    world.recordEvents(true);
    const World start = world;
    while (world.tick() < 2) world.step();

    REQUIRE(world.events().size() == 1);
    const Event event = world.events().front();
    CHECK((event.kind == EventKind::Ate && event.robug == 1 && event.at == Point{2, 0}));
    CHECK(world.totals() == Totals{.robugTicks = 2, .births = 0, .deaths = 0, .eaten = 1});
    CHECK((world.seed() == 7 && world.population() == 1 && world.bounds() == Rect{0, 0, 8, 2}));
    CHECK((world.cell({5, 0}) == Cell::Wall && world.hasRobugAt({2, 0}) && start.hasRobugAt({0, 0})));
    CHECK(world.locate(std::vector<RobugId>{1}) == world.locateDesigns([](DesignIndex design) { return design == 0; }));
    CHECK(world.missilesInLine({0, 0}, Heading::East).empty());

    Playfield now = start.snapshot();
    world.snapshotInto(now);
    REQUIRE(now.findRobug(1) != nullptr);
    const Robug& robug = *now.findRobug(1);
    CHECK((now.robugAt({2, 0}) == &robug && world.robugAt({2, 0}) == robug));
    CHECK((robug.memory.test(0) && robug.condition == Condition() && now.designOf(robug).circuit().name == "Walker"));
    CHECK((word(robug.type) == "red" && isTeam(robug.type) && kTeams[teamNumber(robug.type)] == robug.type));
    CHECK(
        (word(turned(robug.heading, 1)) == "south" && unitStep(pointing(robug.heading, Facing::Left)) == Point{0, -1}));
    CHECK((now.map.width() == 8 && now.map.height() == 2 && now.map.at({2, 0}) == Cell::Empty));
    CHECK((now.map.count(Cell::Wall) == 1 && now.map.wallRow(0)[0] == 32 && now.map.foodRow(0)[0] == 0));

    now.missiles.push_back(
        {.shooter = 1, .at = {0, 1}, .heading = Heading::East, .type = RobugType::Red, .cellsLeft = 3});
    CHECK(missilesByShooter(now).at(0)->fliesAlong({7, 1}, Heading::East));
    CHECK((findDesign(now.designs, "walker") == 0U && unusedKey(now.designs, "walker") == "walker-2"));
    substituteDesign(now, 0, makeDesign({.name = "Stone"}));
    CHECK(now.designOf(robug).circuit().name == "Stone");
}

TEST_CASE("A stranger's program edits a world, its rules and its arena", "[promises]") {
    World world(strangersLane());
    CHECK(world.setCell({7, 1}, Cell::Food));
    Robug robug = world.takeRobug({0, 0}).value_or(Robug());
    robug.at = {0, 1};
    CHECK(world.addRobug(robug) == 1);
    const DesignIndex stone = world.addDesign(makeDesign({.name = "Stone"}));
    world.replaceDesign(stone, makeDesign({.name = "Rock"}));
    CHECK(world.designs().at(stone).design->circuit().name == "Rock");
    CHECK(world.dropDesignIfUnused(stone));
    world.setSeed(kMaxSeed);
    world.setDescription("Another", "name");

    Rules rules = world.rules();
    const OptionInfo& growth = findOption("food_growth");
    setOption(rules, growth, "0.25");
    CHECK((rules.foodGrowthThousandths == 250 && growth.get(rules) == 250 && optionText(growth, rules) == "0.25"));
    CHECK(std::ranges::find(allOptions(), growth.key, &OptionInfo::key)->kind == OptionKind::Thousandths);
    world.setRules(rules);
    rules.radarRange = kMaxRange + 1;
    CHECK_THROWS_AS(checkRules(rules), Error);

    GroundPainter painter(world.arena().ground);
    painter.set({3, 1}, Plot{.terrain = Terrain::Forest, .zone = Zone::Hill});
    const Chassis tough{.key = "tough", .isHard = true, .hitPoints = 9, .pace = kFullPace};
    checkChassis(tough);
    Arena arena{.ground = painter.finish(), .chassis = standardChassis(), .locations = {{.at = {1, 1}, .points = 5}}};
    arena.chassis.push_back(tough);
    checkArena(arena, world.bounds());
    world.setArena(arena);
    world.setChassis(0, "tough");
    for (int tick = 0; tick < 3; ++tick) world.step();

    const Playfield now = world.snapshot();
    CHECK((now.name == "Another" && now.seed == kMaxSeed && now.chassisOf(0) == now.arena.findChassis("tough")));
    CHECK(tough.*std::ranges::find(allChassisFields(), "hit_points", &ChassisField::key)->value == 9);
    CHECK((info(now.arena.ground.at({3, 1}).terrain).moveCost == 4 && now.arena.ground.hill() == Rect{3, 1, 4, 2}));
    CHECK((now.arena.locations.at(0).holder == RobugType::Red && !now.arena.verdict));
    CHECK(now.arena.teams[teamNumber(RobugType::Red)].points > 0);
}

TEST_CASE("A stranger's program saves and loads", "[promises]") {
    const ScratchFolder folder;
    const Playfield lane = strangersLane();
    saveFile(folder / "lane.pf", fileText(lane));
    saveFile(folder / "walker.rb", fileText(strangersWalker()));
    CHECK(digest(loadPlayfield(folder / "lane.pf")) == digest(lane));
    CHECK(digest(parsePlayfield(readFile(folder / "lane.pf"), "lane.pf")) == digest(lane));
    CHECK(loadCircuit(folder / "walker.rb") == strangersWalker());
    CHECK(parseCircuit(readFile(folder / "walker.rb"), "walker.rb") == strangersWalker());
    const Content content = loadContent(folder / "walker.rb");
    CHECK(std::holds_alternative<Circuit>(content));

    const Progress cancel = [](double /*done*/) { return false; };
    CHECK_THROWS_AS(loadPlayfield(folder / "lane.pf", cancel), Cancelled);
    try {
        parseContent("robug = 1\nnmae = \"x\"\n", "typo.rb");
        FAIL("a misspelt key was accepted");
    } catch (const FileError& error) {
        CHECK(error.line() == 2);
        CHECK(error.what() == std::string("typo.rb:2: ") + error.cause());
    }
}

}  // namespace robugs::test
