#include <fmt/format.h>

#include <map>

#include "core/chronicle/chronicle.h"
#include "core/files/files.h"
#include "core/world/world.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {
namespace {

/// The tick and the species of each mutation since the founder.
using TrueLine = std::vector<std::pair<std::uint64_t, Species>>;

TrueLine lineInTree(const FamilyTree& tree, const KeyedDesign& keyed) {
    TrueLine line;
    for (auto place = tree.placeOf(keyed); place && tree[*place].parentDesign; place = tree.ancestorOf(*place))
        line.emplace_back(tree[*place].born, tree.species(*place));
    return {line.rbegin(), line.rend()};
}

DesignPtr withIdleGates(int gates) {
    Circuit circuit =
        parseCircuit("robug = 1\n[parts]\ngo = {kind='on'}\nmotor = {kind='thruster', in=['go']}", "idle");
    for (int i = 0; i < gates; ++i) circuit.parts[fmt::format("idle{}", i)] = {.kind = PartKind::Not};
    return makeDesign(circuit);
}

}  // namespace

TEST_CASE("the tree has every living robug's true line, also after saving", "[chronicle]") {
    World world(loadPlayfield(sourcePath("tests/formats/v1/soup.pf")));
    world.recordEvents(true);
    std::map<std::string, TrueLine> lines{{"wanderer", {}}};
    std::map<RobugId, std::string> keys;
    for (Playfield now = world.snapshot(); world.tick() < 1500;) {
        for (const Robug& robug : now.robugs) keys.try_emplace(robug.id, now.designs[robug.design].key);
        world.step();
        world.snapshotInto(now);
        for (const Event& event : world.events()) {
            const auto mutant = findDesign(now.designs, fmt::format("mutant-{}", event.robug));
            if (event.kind != EventKind::Born || !mutant) continue;
            TrueLine& line = lines[now.designs[*mutant].key] = lines.at(keys.at(event.other));
            line.emplace_back(now.tick, now.designs[*mutant].design->species());
        }
    }
    const Playfield reopened = parsePlayfield(fileText(world.snapshot()), "soup.pf");
    const FamilyTree& tree = reopened.chronicle.tree();
    CHECK(tree.size() + Chronicle::kExtinctKept < lines.size());
    int throughRepeats = 0;
    for (const KeyedDesign& keyed : reopened.designs) {
        REQUIRE(lineInTree(tree, keyed) == lines.at(keyed.key));
        REQUIRE(tree[tree.placeOf(keyed).value()].mutations == lines.at(keyed.key).size());
        throughRepeats += tree.placeOf(keyed) != tree.find(keyed.design->species()) ? 1 : 0;
    }
    CHECK(throughRepeats > 0);
}

TEST_CASE("past the bound on elders, the oldest silent steps go first", "[chronicle]") {
    const std::array alike{withIdleGates(0), withIdleGates(1)};
    const DesignPtr stone = makeDesign({.name = "Stone"});
    Chronicle chronicle;
    std::vector<KeyedDesign> designs{{"founder", stone}};
    DesignPlaces places;
    const auto mutateOnce = [&](std::uint64_t tick) {
        designs.push_back({fmt::format("mutant-{}", tick), alike[tick % 2], true});
        chronicle.addMutant(designs, 0, tick);
        designs.erase(designs.begin());
    };
    for (std::uint64_t tick = 1; tick <= Chronicle::kMostElders + 1; ++tick) mutateOnce(tick);
    chronicle.prune(designs, places, {});
    CHECK(lineInTree(chronicle.tree(), designs[0]).size() == Chronicle::kMostElders + 1);

    mutateOnce(Chronicle::kMostElders + 2);
    chronicle.prune(designs, places, {});
    const TrueLine line = lineInTree(chronicle.tree(), designs[0]);
    REQUIRE(line.size() == Chronicle::kMostElders / 4 * 3 + 1);
    CHECK(line[0].first == 1);
    CHECK(line.back().first - line[1].first == line.size() - 2);
    CHECK(chronicle.tree()[chronicle.tree().size() - 1].mutations == Chronicle::kMostElders + 2);
}

}  // namespace robugs::test
