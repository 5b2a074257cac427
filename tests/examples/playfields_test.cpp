// Each example playfield does what its `about` says. A test case is named after its file.

#include <algorithm>
#include <map>
#include <set>

#include "core/files/files.h"
#include "core/world/world.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {

namespace {

/// An example playfield that is being watched.
class Showing {
public:
    explicit Showing(std::string_view file) : world(loadPlayfield(sourcePath("examples/playfields") / file)) {}

    void run(int ticks) {
        world.recordEvents(true);
        for (int i = 0; i < ticks; ++i) {
            world.step();
            for (const Event& event : world.events()) ++seen[event.kind];
        }
    }

    /// The living, by the key of their design.
    std::map<std::string, int> census() const {
        std::map<std::string, int> counts;
        const Playfield field = world.snapshot();
        for (const Robug& robug : field.robugs) ++counts[field.designs[robug.design].key];
        return counts;
    }

    std::map<RobugType, int> teams() const {
        std::map<RobugType, int> counts;
        for (const Robug& robug : world.snapshot().robugs) ++counts[robug.type];
        return counts;
    }

    std::size_t foodIn(Rect area) const {
        std::size_t food = 0;
        for (int y = area.top; y < area.bottom; ++y)
            for (int x = area.left; x < area.right; ++x) food += world.cell({x, y}) == Cell::Food ? 1 : 0;
        return food;
    }

    World world;
    std::map<EventKind, int> seen;
};

}  // namespace

TEST_CASE("meadow.pf", "[examples]") {
    Showing meadow("meadow.pf");
    for (int thousands = 1; thousands <= 10; ++thousands) {
        INFO("tick " << thousands * 1000);
        meadow.seen.clear();
        meadow.run(1000);
        CHECK(meadow.census().size() >= 3);
        CHECK(meadow.world.population() > 50);
        for (const EventKind kind : {EventKind::Born, EventKind::Killed, EventKind::Starved, EventKind::Shielded})
            CHECK(meadow.seen[kind] > 100);
    }
}

TEST_CASE("The meadow keeps more than one species on other seeds too", "[examples]") {
    for (std::uint64_t seed = 100; seed < 104; ++seed) {
        Showing meadow("meadow.pf");
        meadow.world.setSeed(seed);
        meadow.run(10'000);
        CHECK(meadow.census().size() > 1);
    }
}

TEST_CASE("four-armies.pf", "[examples]") {
    Showing armies("four-armies.pf");
    const auto even = armies.teams();
    const auto designs = armies.census();
    armies.run(1000);
    CHECK(armies.teams() != even);
    CHECK(armies.teams().size() == 4);
    CHECK(armies.census() == designs);
    CHECK(armies.seen[EventKind::Shielded] > 0);
}

TEST_CASE("outbreak.pf", "[examples]") {
    Showing town("outbreak.pf");
    const std::size_t everyone = town.world.population();
    CHECK(town.census()["hunter"] == 1);
    town.run(2000);
    CHECK(town.world.population() == everyone);
    CHECK(town.census()["hunter"] == static_cast<int>(everyone));
}

TEST_CASE("arena.pf", "[examples]") {
    Showing arena("arena.pf");
    CHECK(arena.teams().size() == 1);
    CHECK(arena.teams().contains(RobugType::Independent));
    arena.world.recordEvents(true);
    std::set<std::pair<RobugId, RobugId>> childAndParent;
    int parentsShot = 0;
    for (int tick = 0; tick < 3000; ++tick) {
        arena.world.step();
        for (const Event& event : arena.world.events()) {
            if (event.kind == EventKind::Born) childAndParent.emplace(event.robug, event.other);
            if (event.kind == EventKind::Killed && childAndParent.contains({event.other, event.robug})) ++parentsShot;
        }
    }
    CHECK(parentsShot > 100);
    CHECK(arena.world.population() > 10);
}

TEST_CASE("maze.pf", "[examples]") {
    Showing maze("maze.pf");
    CHECK(maze.foodIn(maze.world.bounds()) > 300);
    maze.run(1000);
    CHECK(maze.foodIn(maze.world.bounds()) == 0);
}

TEST_CASE("fireworks.pf", "[examples]") {
    Showing sky("fireworks.pf");
    const auto everyone = sky.census();
    sky.run(500);
    CHECK(sky.world.rules().edges == Edges::Wrap);
    CHECK(sky.world.snapshot().missiles.size() > 100);
    CHECK(sky.seen[EventKind::Hit] > 100);
    CHECK(sky.census() == everyone);
}

TEST_CASE("castle.pf", "[examples]") {
    Showing castle("castle.pf");
    const Rect courtyard{20, 13, 37, 26};
    castle.run(2000);
    CHECK(castle.census()["turret"] == 4);
    CHECK(castle.seen[EventKind::Born] > 100);
    CHECK(castle.seen[EventKind::Killed] > 100);
    CHECK(castle.foodIn(courtyard) > 150);
}

TEST_CASE("zoo.pf", "[examples]") {
    Showing zoo("zoo.pf");
    const Playfield before = zoo.world.snapshot();
    zoo.run(500);
    const auto pen = [](const Robug& robug) { return Point{robug.at.x / 12, robug.at.y / 11}; };
    std::set<Point> pens;
    for (const Robug& robug : zoo.world.snapshot().robugs) {
        CHECK(pen(robug) == pen(*before.findRobug(robug.id)));
        pens.insert(pen(robug));
    }
    CHECK(pens.size() == 12);
    CHECK(zoo.census().size() == 12);
}

TEST_CASE("big-country.pf", "[examples]") {
    Showing country("big-country.pf");
    CHECK(country.world.population() < 60);
    country.run(200);
    CHECK(country.world.population() > 20'000);
    CHECK(country.census().size() >= 3);
}

}  // namespace robugs::test
