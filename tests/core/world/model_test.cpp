// The engine against the plain model of the rules, on seeded random worlds.

#include <algorithm>
#include <set>

#include "core/world/senses.h"
#include "core/world/world.h"
#include "tests/support/catch.h"
#include "tests/support/difference.h"
#include "tests/support/plain_model.h"
#include "tests/support/random_worlds.h"

namespace robugs::test {

namespace {

/// Returns the kinds of event that happened.
std::set<EventKind> stepBesideModel(World& world, const Playfield& start, int ticks) {
    PlainModel model(start);
    const Totals before = world.totals();
    std::set<EventKind> kinds;
    world.recordEvents(true);
    for (int tick = 0; tick < ticks; ++tick) {
        INFO("step " << tick);
        world.step();
        model.step();
        REQUIRE(difference(model.playfield(), world.snapshot()) == "");
        REQUIRE(world.population() == model.playfield().robugs.size());
        std::vector<Event> events(world.events().begin(), world.events().end());
        std::ranges::sort(events);
        REQUIRE(events.size() == model.events().size());
        REQUIRE(events == model.events());
        for (const Event& event : events) kinds.insert(event.kind);
    }
    const Totals& added = model.totals();
    REQUIRE(world.totals() == Totals{before.robugTicks + added.robugTicks, before.births + added.births,
                                     before.deaths + added.deaths, before.eaten + added.eaten});
    return kinds;
}

// Each of these makes one edit to the world, and to a plain playfield what world.h says of it.

void setCellInBoth(Dice& dice, World& world, Playfield& field) {
    const Point at = randomCell(dice, {-1, -1, field.map.width() + 1, field.map.height() + 1});
    const auto cell = static_cast<Cell>(dice.below(3));
    const bool possible = field.map.contains(at) && field.robugAt(at) == nullptr;
    const bool done = world.setCell(at, cell);
    if (!possible) {
        REQUIRE_FALSE(done);
        return;
    }
    REQUIRE(done);
    REQUIRE(world.cell(at) == cell);
    field.map.set(at, cell);
    if (cell == Cell::Wall) std::erase_if(field.missiles, [&](const Missile& missile) { return missile.at == at; });
}

void addRobugToBoth(World& world, Playfield& field, Robug robug) {
    const RobugId id = world.addRobug(robug);
    if (field.map.at(robug.at) == Cell::Wall || field.robugAt(robug.at) != nullptr) {
        REQUIRE(id == 0);
        return;
    }
    if (robug.id == 0) robug.id = field.nextId++;
    REQUIRE(id == robug.id);
    REQUIRE(world.robugAt(robug.at) == robug);
    field.map.set(robug.at, Cell::Empty);
    field.robugs.push_back(robug);
}

void moveOrTakeInBoth(Dice& dice, World& world, Playfield& field) {
    if (field.robugs.empty()) return;
    Robug robug = field.robugs[dice.below(field.robugs.size())];
    REQUIRE(world.locate({&robug.id, 1}) == std::vector{robug.at});
    REQUIRE(world.takeRobug(robug.at) == robug);
    REQUIRE_FALSE(world.hasRobugAt(robug.at));
    std::erase(field.robugs, robug);
    robug.at = randomCell(dice, field.map.bounds());
    robug.type = static_cast<RobugType>(dice.below(kTypeWords.size()));
    if (dice.percent(70)) addRobugToBoth(world, field, robug);
}

void addDesignToBoth(Dice& dice, World& world, Playfield& field) {
    const DesignPtr design = makeDesign(randomCircuit(dice));
    const DesignIndex index = world.addDesign(design);
    if (index == field.designs.size()) field.designs.push_back({world.designs()[index].key, design});
    REQUIRE(field.designs.at(index).design->circuit() == design->circuit());
}

void replaceDesignInBoth(Dice& dice, World& world, Playfield& field) {
    const auto index = static_cast<DesignIndex>(dice.below(field.designs.size()));
    const DesignPtr old = field.designs[index].design;
    const DesignPtr fresh = makeDesign(randomCircuit(dice, dice.between(30, 130)));
    world.replaceDesign(index, fresh);
    field.designs[index].design = fresh;
    for (Robug& robug : field.robugs)
        if (robug.design == index) robug.memory = carryMemory(robug.memory, *old, *fresh);

    // Which key the missiles' old design gets is the world's choice.
    if (world.designs().size() > field.designs.size()) field.designs.push_back({world.designs().back().key, old});
    for (Missile& missile : field.missiles) {
        if (missile.design != index) continue;
        const auto kept = std::ranges::find_if(
            field.designs, [&](const KeyedDesign& keyed) { return keyed.design->circuit() == old->circuit(); });
        REQUIRE(kept != field.designs.end());
        missile.design = static_cast<DesignIndex>(kept - field.designs.begin());
    }
}

void dropDesignInBoth(Dice& dice, World& world, Playfield& field) {
    if (field.designs.size() == 1) return;
    const auto index = static_cast<DesignIndex>(dice.below(field.designs.size()));
    const bool unused = std::ranges::count(field.robugs, index, &Robug::design) == 0 &&
                        std::ranges::count(field.missiles, index, &Missile::design) == 0;
    REQUIRE(world.dropDesignIfUnused(index) == unused);
    if (!unused) return;
    field.designs.erase(field.designs.begin() + index);
    for (Robug& robug : field.robugs) robug.design -= robug.design > index ? 1 : 0;
    for (Missile& missile : field.missiles) missile.design -= missile.design > index ? 1 : 0;
}

void editBoth(Dice& dice, World& world, Playfield& field) {
    const int edit = dice.below(14);
    INFO("edit " << edit);
    switch (edit) {
    case 0: addDesignToBoth(dice, world, field); break;
    case 1: replaceDesignInBoth(dice, world, field); break;
    case 2: dropDesignInBoth(dice, world, field); break;
    case 3: world.setRules(field.rules = randomRules(dice)); break;
    case 4: world.setSeed(field.seed = dice.next() & kMaxSeed); break;
    case 5: world = World(world); break;
    case 6:
    case 7: moveOrTakeInBoth(dice, world, field); break;
    case 8:
    case 9:
    case 10: addRobugToBoth(world, field, randomRobug(dice, field)); break;
    default: setCellInBoth(dice, world, field);
    }
    REQUIRE(difference(field, world.snapshot()) == "");
}

}  // namespace

TEST_CASE("The engine equals the plain model, tick by tick", "[world][model]") {
    std::set<EventKind> kinds;
    for (std::uint64_t seed = 0; seed < 250; ++seed) {
        INFO("seed " << seed);
        const Playfield start = randomPlayfield(seed);
        World world(start);
        kinds.merge(stepBesideModel(world, start, 20));
    }
    // Otherwise the random worlds have become too dull to prove anything.
    CHECK(kinds.size() == 6);
}

TEST_CASE("The engine equals the plain model among hundreds of species", "[world][model]") {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        INFO("seed " << seed);
        const Playfield start = randomPlayfield(seed, {.width = 40, .height = 30, .robugs = 600, .designs = 400});
        World world(start);
        stepBesideModel(world, start, 8);
    }
}

TEST_CASE("The engine equals the plain model in a crowd, on any number of threads", "[world][model]") {
    for (const int threads : {1, 2, 0}) {
        INFO("threads " << threads);
        const Playfield start = randomPlayfield(threads, {.width = 200, .height = 150, .robugs = 10'000, .designs = 5});
        World world(start);
        world.setThreads(threads);
        stepBesideModel(world, start, 3);
    }
}

TEST_CASE("The engine equals the plain model when edits land between ticks", "[world][model]") {
    for (std::uint64_t seed = 1000; seed < 1060; ++seed) {
        INFO("seed " << seed);
        Dice dice(seed);
        World world(randomPlayfield(seed));
        for (int round = 0; round < 5; ++round) {
            Playfield field = world.snapshot();
            for (int edits = 0; edits < 8; ++edits) editBoth(dice, world, field);
            stepBesideModel(world, field, 3);
        }
    }
}

TEST_CASE("The wires that Senses traces are those of the plain model", "[world][model]") {
    for (std::uint64_t seed = 2000; seed < 2150; ++seed) {
        const Playfield field = randomPlayfield(seed);
        const PlainModel model(field);
        for (const Robug& robug : field.robugs) {
            INFO("seed " << seed << ", robug " << robug.id);
            Memory next;
            const Signals traced = Senses(field, robug).trace();
            REQUIRE(traced.values == model.outputsOf(robug, next));
            REQUIRE(traced.nextMemory == next);
        }
    }
}

TEST_CASE("Arenas follow the plain model", "[world][arena]") {
    std::set<EventKind> kinds;
    int verdicts = 0;
    for (std::uint64_t seed = 0; seed < 250; ++seed) {
        INFO("seed " << seed);
        const Playfield start = randomArena(seed);
        World world(start);
        kinds.merge(stepBesideModel(world, start, 16));
        verdicts += world.arena().verdict ? 1 : 0;
    }
    CHECK(kinds.size() == 7);
    CHECK(verdicts > 20);
}

TEST_CASE("Energy, marks, soil and seasons follow the plain model", "[world][life]") {
    int splitting = 0;
    int marking = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        INFO("seed " << seed);
        const Playfield start = randomLife(seed);
        World world(start);
        stepBesideModel(world, start, 16);
        splitting += start.rules.foodEnergy != 0 && world.totals().births != 0 ? 1 : 0;
        marking += start.rules.markLife == 0 && world.marks() != start.marks ? 1 : 0;
    }
    CHECK(splitting > 100);
    CHECK(marking > 40);
}

TEST_CASE("Life follows the plain model in a crowd on two threads, and when its options change", "[world][life]") {
    for (std::uint64_t seed = 0; seed < 43; ++seed) {
        INFO("seed " << seed);
        const bool isCrowd = seed < 3;
        World world(isCrowd
                        ? asRandomLife(seed, randomPlayfield(
                                                 seed, {.width = 200, .height = 150, .robugs = 13'000, .designs = 5}))
                        : randomLife(seed));
        world.setThreads(2);
        for (std::uint64_t round = 1; round <= (isCrowd ? 1 : 4); ++round) {
            stepBesideModel(world, world.snapshot(), isCrowd ? 2 : 4);
            world.setRules(randomLife(100 * seed + round).rules);
        }
    }
}

TEST_CASE("The wires that the window shows in an arena or with life are those of the plain model",
          "[world][arena][life]") {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        INFO("seed " << seed);
        World world(seed < 120 ? randomArena(seed) : randomLife(seed));
        world.step();
        const Playfield field = world.snapshot();
        const PlainModel model(field);
        for (const Robug& robug : field.robugs) {
            Memory memory = robug.memory;
            const std::vector<bool> expected = model.outputsOf(robug, memory);
            REQUIRE(Senses(field, robug).trace().values == expected);
            REQUIRE(sampleWires(world, robug.id).values == expected);
        }
    }
}

}  // namespace robugs::test
