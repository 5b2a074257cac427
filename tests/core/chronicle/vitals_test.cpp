#include <algorithm>
#include <map>

#include "core/chronicle/measures.h"
#include "core/chronicle/strains.h"
#include "core/files/files.h"
#include "core/rules/energy.h"
#include "core/world/survey.h"
#include "core/world/world.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {
namespace {

Playfield firstSoup() {
    return loadPlayfield(sourcePath("tests/formats/v1/soup.pf"));
}

/// Robugs die in it of all three causes.
Playfield harshSoup() {
    Playfield soup = firstSoup();
    Rules& rules = soup.rules;
    rules.foodEnergy = 400;
    rules.childEnergy = 600;
    rules.livingCost = 20;
    rules.killShareThousandths = 800;
    rules.death = Death::Dies;
    rules.armedGraze = true;
    return soup;
}

Census presentCensus(const Playfield& playfield) {
    const Chronicle chronicle = chronicleUpToNow(playfield);
    return chronicle.sample(chronicle.sampleCount() - 1);
}

World worldAfter(const Playfield& start, int ticks) {
    World world(start);
    for (int i = 0; i < ticks; ++i) world.step();
    return world;
}

/// Every robug's life, from nothing but the events.
struct Biographer {
    void read(const World& world, const Playfield& now) {
        std::vector<Event> events(world.events().begin(), world.events().end());
        for (const Event& event : events)
            if (event.kind == EventKind::Born)
                lives[event.robug] = {lives[event.other].generation + 1, static_cast<std::uint32_t>(now.tick)};
        for (const Event& event : events)
            if (event.kind == EventKind::Killed) bury(event.robug, now.tick, killed);
        for (const Event& event : events) {
            if (event.kind == EventKind::Ate) ++lives[event.robug].meals;
            if (event.kind == EventKind::Killed && !dead.contains(event.other)) ++lives[event.other].meals;
        }
        for (const Event& event : events)
            if (event.kind == EventKind::Starved) bury(event.robug, now.tick, unfed);
    }
    void bury(RobugId id, std::uint64_t tick, std::uint64_t& cause) {
        ticks += tick - lives[id].born;
        meals += lives[id].meals;
        dead[id] = tick;
        ++cause;
    }

    std::map<RobugId, Life> lives;
    std::map<RobugId, std::uint64_t> dead;
    std::uint64_t ticks = 0;
    std::uint64_t meals = 0;
    std::uint64_t killed = 0;
    std::uint64_t unfed = 0;
};

}  // namespace

TEST_CASE("generations, lifetimes, meals and the first kill are those of the events", "[chronicle]") {
    World world(harshSoup());
    world.recordEvents(true);
    Biographer biographer;
    Playfield now;
    std::uint64_t firstKill = 0;
    while (world.tick() < 400) {
        world.step();
        world.snapshotInto(now);
        biographer.read(world, now);
        if (firstKill == 0 && biographer.killed != 0) firstKill = now.tick;
    }
    now = parsePlayfield(fileText(now), "soup.pf");
    std::uint64_t generations = 0;
    std::uint64_t energy = 0;
    for (const Robug& robug : now.robugs) {
        REQUIRE(robug.life == biographer.lives[robug.id]);
        generations += robug.life.generation;
        energy += robug.energy;
    }
    const Census census = presentCensus(now);
    const VitalTotals& totals = census.vitals->totals;
    CHECK(std::min({generations, totals.killed, totals.starved, totals.outOfEnergy}) > 0);
    CHECK(totals.killed == biographer.killed);
    CHECK(totals.starved + totals.outOfEnergy == biographer.unfed);
    CHECK(measured(info(Measure::Generation), census, {}) == meanOf(generations, now.robugs.size()));
    CHECK(measured(info(Measure::Energy), census, {}) == meanOf(energy, now.robugs.size()));
    CHECK(measured(info(Measure::Lifetime), census, {}) == meanOf(biographer.ticks, biographer.dead.size()));
    CHECK(measured(info(Measure::Meals), census, {}) == meanOf(biographer.meals, biographer.dead.size()));
    CHECK(census.vitals == world.chronicleUpToNow().sample(400).vitals);
    const std::vector<StoryLine>& story = now.chronicle.story().lines();
    REQUIRE(std::ranges::count(story, StoryLine::Kind::FirstKill, &StoryLine::kind) == 1);
    CHECK(std::ranges::find(story, StoryLine::Kind::FirstKill, &StoryLine::kind)->tick == firstKill);
}

TEST_CASE("a robug that runs out of energy has not starved", "[chronicle]") {
    Playfield soup = harshSoup();
    soup.rules.starveAfter = 0;
    soup.rules.mutationThousandths = 0;
    soup.rules.livingCost = 1000;
    soup.chronicle.switchOn();
    const Playfield end = worldAfter(soup, 3).snapshot();
    CHECK(presentCensus(end).vitals->totals.outOfEnergy == soup.robugs.size());
    CHECK(presentCensus(end).vitals->totals.starved == 0);
    CHECK(end.chronicle.story().lines().at(0).sentence() == "The last robug has died.");
}

TEST_CASE("a pasted robug begins a new life, and one born unseen has no lifetime", "[chronicle]") {
    World world = worldAfter(firstSoup(), 100);
    Robug copy =
        std::ranges::max(world.snapshot().robugs, {}, [](const Robug& robug) { return robug.life.generation; });
    REQUIRE(copy.life.generation > 0);
    world.takeRobug(copy.at);
    copy.id = 0;
    copy.hunger = 0;
    const RobugId pasted = world.addRobug(copy);
    world.step();
    Playfield now = world.snapshot();
    CHECK(now.findRobug(pasted)->life.generation == 0);
    CHECK(now.findRobug(pasted)->life.born == 100);

    now.chronicle = {};
    now.rules.births = false;
    const Census census = presentCensus(worldAfter(now, 20).snapshot());
    CHECK(census.vitals->totals.starved > 0);
    CHECK_FALSE(measured(info(Measure::Lifetime), census, {}));
}

TEST_CASE("the census counts marked cells", "[chronicle]") {
    Playfield soup = firstSoup();
    soup.rules.markLife = 3;
    soup.marks.lay({1, 1}, Mark::Both);
    soup.marks.lay({40, 2}, Mark::B, 2);
    const Chronicle chronicle = worldAfter(soup, 4).chronicleUpToNow();
    CHECK(chronicle.sample(0).vitals->marks == 2);
    CHECK(chronicle.sample(1).vitals->marks == 1);
    CHECK(chronicle.sample(4).vitals->marks == 0);
}

TEST_CASE("strains are exact, go by a mutation that mattered, and never change later", "[chronicle]") {
    World world = worldAfter(firstSoup(), 1000);
    const Playfield early = world.snapshot();
    while (world.tick() < 3000) world.step();
    const Chronicle late = world.chronicleUpToNow();
    const FamilyTree& tree = late.tree();
    for (std::size_t i = 0; late.sample(i).tick < 1000; ++i) {
        const Census& then = early.chronicle.sample(late.sample(i).tick);
        REQUIRE(late.sample(i).byStrain == then.byStrain);
        REQUIRE(late.sample(i).vitals == then.vitals);
    }

    bool isFounderGone = false;
    for (std::size_t i = 0; i < late.sampleCount(); ++i) {
        const std::vector<StrainCount>& strains = late.sample(i).byStrain;
        const auto founder = std::ranges::find(strains, tree.origin(0), &StrainCount::origin);
        const bool isThere = founder != strains.end() && founder->count != 0;
        REQUIRE_FALSE((isFounderGone && isThere));
        isFounderGone = !isThere;
        for (const StrainCount& strain : strains) {
            const SpeciesRecord& record = tree[tree.find(strain.origin).value()];
            if (record.parentDesign) REQUIRE_FALSE(behaveAlike(*record.parentDesign, *record.design, early.rules));
        }
    }
    CHECK(isFounderGone);

    const std::vector<StrainCount> strains = presentCensus(early).byStrain;
    const StrainCount largest = std::ranges::max(strains, {}, &StrainCount::count);
    const FamilyTree& earlyTree = early.chronicle.tree();
    const auto belongs = [&](const Robug& robug) {
        auto place = earlyTree.placeOf(early.designs[robug.design]);
        for (; place && behaveAlike(*earlyTree[*place].design, early.designOf(robug), early.rules);
             place = earlyTree.ancestorOf(*place))
            if (earlyTree.origin(*place) == largest.origin) return true;
        return false;
    };
    CHECK(std::ranges::count_if(early.robugs, belongs) == largest.count);
}

TEST_CASE("the story tells of the first eye at its very tick, and of a sweep", "[chronicle]") {
    World world(firstSoup());
    const auto hasEye = [](const KeyedDesign& keyed) { return hasTrait(*keyed.design, Trait::SteersByFoodRadar); };
    while (std::ranges::none_of(world.designs(), hasEye)) world.step();
    const std::uint64_t firstEye = world.tick();
    while (world.tick() < 3000) world.step();
    const Playfield end = parsePlayfield(fileText(world.snapshot()), "soup.pf");
    const std::vector<StoryLine>& lines = end.chronicle.story().lines();
    CHECK(lines == world.snapshot().chronicle.story().lines());
    const auto eye =
        std::ranges::find_if(lines, [](const StoryLine& line) { return line.sentence().starts_with("The first eye"); });
    REQUIRE(eye != lines.end());
    CHECK(eye->tick == firstEye);
    CHECK(std::ranges::count(lines, StoryLine::Kind::Extinction, &StoryLine::kind) == 1);
    const auto sweep = std::ranges::find(lines, StoryLine::Kind::Sweep, &StoryLine::kind);
    REQUIRE(sweep != lines.end());
    const Census then = presentCensus(worldAfter(firstSoup(), static_cast<int>(sweep->tick)).snapshot());
    CHECK(std::ranges::max(then.byStrain, {}, &StrainCount::count).count == sweep->robugs);
    CHECK(2 * sweep->robugs > then.population());
}

TEST_CASE("a history never raises a file's version", "[chronicle]") {
    Playfield soup = firstSoup();
    soup.rules.mutationThousandths = GENERATE(0, 200);
    soup.chronicle.switchOn();
    CHECK(fileText(worldAfter(soup, 50).snapshot()).starts_with("playfield = 1\n"));
}

}  // namespace robugs::test
