// What must hold of energy, marks and seasons, whatever the plain model says.

#include <map>
#include <set>

#include "core/arena/seasons.h"
#include "core/rules/energy.h"
#include "core/world/world.h"
#include "tests/support/catch.h"
#include "tests/support/random_worlds.h"

namespace robugs::test {
namespace {

/// All that a robug can have earned and spent in a tick is in its events, its places and its missiles.
class EnergyBooks {
public:
    EnergyBooks(const Playfield& before, std::span<const Event> events) : before_(before), rules_(before.rules) {
        for (const Robug& robug : before.robugs) {
            const auto parts = before.designOf(robug).partCount();
            accounts_[robug.id] = energyOf(rules_, robug.energy) - restingCost(rules_, parts, before.tick);
        }
        for (const Event& event : events) enter(event);
    }

    /// Each survivor and its newborn together hold just what the books say.
    void check(const Playfield& after) {
        for (const Robug& robug : after.robugs) {
            CHECK(robug.energy > 0);
            const auto parent = parents_.find(robug.id);
            accounts_.at(parent != parents_.end() ? parent->second : robug.id) -= robug.energy;
            if (const Robug* was = before_.findRobug(robug.id))
                accounts_[robug.id] -= rules_.moveCost * (int{was->at.x != robug.at.x} + int{was->at.y != robug.at.y});
        }
        for (const Missile& missile : after.missiles)
            if (after.findRobug(missile.shooter) != nullptr) ++shots_[missile.shooter];
        for (const Robug& robug : after.robugs) {
            if (parents_.contains(robug.id)) continue;
            int& shots = shots_[robug.id];
            // Of several missiles that hit one robug, only one is in the events.
            for (int unseen = hitsBeside(robug.id); unseen > 0 && shots * rules_.shotCost < accounts_[robug.id];
                 --unseen)
                ++shots;
            CHECK(accounts_[robug.id] == shots * rules_.shotCost);
        }
    }

private:
    int hitsBeside(RobugId id) const {
        int hits = 0;
        for (int side = 0; side < 4; ++side) {
            const Point cell = before_.findRobug(id)->at + unitStep(turned(Heading::North, side));
            const int width = before_.map.width();
            const int height = before_.map.height();
            const Robug* beside = before_.robugAt({(cell.x + width) % width, (cell.y + height) % height});
            hits += beside != nullptr && hit_.contains(beside->id) ? 1 : 0;
        }
        return hits;
    }

    void enter(const Event& event) {
        if (event.kind == EventKind::Killed || event.kind == EventKind::Shielded) hit_.insert(event.robug);
        if (event.kind == EventKind::Born) parents_[event.robug] = event.other;
        if (event.kind == EventKind::Ate) {
            const auto& nodes = before_.designOf(*before_.findRobug(event.robug)).netlist().nodes;
            const bool isArmed = std::ranges::count(nodes, PartKind::Gun, &Netlist::Node::kind) > 0;
            accounts_[event.robug] += rules_.foodEnergy * (isArmed ? rules_.armedShareThousandths : 1000) / 1000;
        }
        if (event.kind == EventKind::Killed) {
            const int loot = energyOf(rules_, before_.findRobug(event.robug)->energy);
            accounts_[event.other] += loot * rules_.killShareThousandths / 1000;
            ++shots_[event.other];
        }
    }

    const Playfield& before_;
    const Rules& rules_;
    std::map<RobugId, int> accounts_;
    std::map<RobugId, RobugId> parents_;
    std::map<RobugId, int> shots_;
    std::set<RobugId> hit_;
};

std::size_t foodGrownIn(World& world, int ticks) {
    const std::size_t before = world.snapshot().map.count(Cell::Food);
    for (int tick = 0; tick < ticks; ++tick) world.step();
    return world.snapshot().map.count(Cell::Food) - before;
}

}  // namespace

TEST_CASE("The books of energy balance for every robug in every tick", "[world]") {
    std::map<EventKind, int> seen;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        INFO("seed " << seed);
        Playfield field = randomPlayfield(seed);
        // A missile that can vanish would be missing from the books, so shots are paid for only where none can.
        const bool countsShots = seed % 2 == 0;
        field.rules = {.edges = field.rules.edges,
                       .death = Death::Dies,
                       .mutationThousandths = 100,
                       .foodEnergy = 401,
                       .childEnergy = 901,
                       .livingCost = 9,
                       .partCostThousandths = 337,
                       .moveCost = 5,
                       .killShareThousandths = 777,
                       .armedShareThousandths = 333};
        field.rules.foodGrowthThousandths = 2000;
        field.missiles.clear();
        if (countsShots) {
            field.rules.shotCost = 11;
            field.rules.edges = Edges::Wrap;
            field.rules.missileSpeed = 1;
            field.map = Map(field.map.width(), field.map.height());
        }
        for (int tick = 0; tick < 40; ++tick) {
            if (countsShots) field.missiles.clear();
            World world(field);
            world.recordEvents(true);
            world.step();
            const Playfield after = world.snapshot();
            EnergyBooks(field, world.events()).check(after);
            for (const Event& event : world.events()) ++seen[event.kind];
            field = after;
        }
    }
    for (const EventKind kind : {EventKind::Ate, EventKind::Born, EventKind::Killed, EventKind::Starved})
        CHECK(seen[kind] > 100);
}

TEST_CASE("Food grows only on fertile ground once there is any, and a pasture bears only around its season",
          "[world]") {
    Playfield field{.rules = {.foodGrowthThousandths = 1000, .seasonPeriod = 8000}, .map = Map(400, 400)};
    World plain(field);
    plain.step();
    std::array<std::size_t, 4> bySeason{};
    for (std::size_t& grown : bySeason) grown = foodGrownIn(plain, 2000);
    CHECK(bySeason[1] > 2 * bySeason[3]);
    CHECK(bySeason[3] > 400);

    GroundPainter painter;
    for (int y = 0; y < 400; ++y)
        for (int x = 0; x < 200; ++x) painter.set({x, y}, Plot{.soil = Soil::Autumn});
    field.arena.ground = painter.finish();
    World pasture(field);
    CHECK(foodGrownIn(pasture, 3000) == 0);
    CHECK(foodGrownIn(pasture, 4000) > 800);
    CHECK(foodGrownIn(pasture, 1000) == 0);
    for (int y = 0; y < 400; ++y)
        for (int x = 200; x < 400; ++x) REQUIRE(pasture.cell({x, y}) == Cell::Empty);
}

}  // namespace robugs::test
