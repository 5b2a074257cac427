#include "core/history/timeline.h"

#include <map>

#include "core/files/files.h"
#include "core/history/bytes_used.h"
#include "core/history/carried_robug.h"
#include "core/history/world_history.h"
#include "core/world/drawing.h"
#include "core/world/edits.h"
#include "core/world/regions.h"
#include "core/world/scatter.h"
#include "tests/support/catch.h"
#include "tests/support/random_worlds.h"

namespace robugs {
namespace {

/// Nobody dies, so that its ticks stay worth checkpoints.
PlayfieldPtr lastingWorld(std::uint64_t seed, int robugs) {
    Playfield playfield = test::randomPlayfield(seed, {.width = 70, .height = 20, .robugs = robugs});
    playfield.rules.death = Death::None;
    playfield.rules.starveAfter = 0;
    playfield.rules.births = false;
    return std::make_shared<const Playfield>(playfield);
}

Edit anyTimelineEdit(Dice& dice, const Playfield& playfield) {
    const Point from = test::randomCell(dice, playfield.map.bounds());
    const Point to = test::randomCell(dice, playfield.map.bounds());
    const auto cell = static_cast<Cell>(dice.below(3));
    const std::vector<RobugId> ids{playfield.robugs.empty() ? 0
                                                            : playfield.robugs[dice.below(playfield.robugs.size())].id};
    const std::uint64_t seed = dice.below(1000);
    switch (dice.below(9)) {
    case 0: return [=](World& world) { killRobugs(world, ids); };
    case 1: return [=](World& world) { scatterClones(world, ids, 5, seed); };
    case 2:
        return [=](World& world) {
            if (std::optional<CarriedRobug> carried = liftRobug(world, ids[0])) {
                carried->robug.at = to;
                returnRobug(world, *carried);
            }
        };
    case 3: return [=](World& world) { world.setSeed(seed); };
    case 4:
        return [=](World& world) { world = World(resized(world.snapshot(), 60 + from.x % 12, 20, Anchor::Centre)); };
    case 5:
        return [=, design = makeDesign(test::randomCircuit(dice, 12))](World& world) {
            setCircuit(world, ids[0], design);
        };
    default: return [=](World& world) { drawBlocks(world, strokeBlocks(from, to, 1), cell); };
    }
}

void runTimeline(WorldHistory& history, std::uint64_t ticks) {
    history.beginRun("Run");
    for (std::uint64_t i = 0; i < ticks; ++i) history.tick();
}

Edit wallOnTimeline(int x) {
    return [x](World& world) { world.setCell({x, 0}, Cell::Wall); };
}

/// An empty pen that ran for 100 ticks, and got a wall at tick 70.
WorldHistory penWithLateWall() {
    WorldHistory history(std::make_shared<const Playfield>(Playfield{.map = Map(8, 8)}));
    runTimeline(history, 70);
    history.apply("Draw", wallOnTimeline(0));
    for (int i = 0; i < 30; ++i) history.tick();
    return history;
}

/// The tick, the newest tick and the number of walls.
std::vector<std::uint64_t> standing(WorldHistory& history) {
    return {history.present()->tick, history.timeline().newestTick, history.present()->map.count(Cell::Wall)};
}
using Whereabouts = std::vector<std::uint64_t>;

TEST_CASE("every tick of the timeline has the digest that it had, through any edits, runs, seeks and undos") {
    const int seed = GENERATE(range(0, 12));
    CAPTURE(seed);
    Dice dice(seed);
    WorldHistory history(lastingWorld(seed, 200));
    const std::size_t checkpoint = bytesUsed(*history.present());
    const std::size_t budget =
        std::array{std::size_t{1}, 3 * checkpoint, 8 * checkpoint, kDefaultTimelineBytes}[seed % 4];
    history.setTimelineBudget(budget);

    std::map<std::uint64_t, std::uint64_t> digests{{history.present()->tick, digest(*history.present())}};
    const auto checkSeek = [&] {
        history.seek(history.present()->tick);  // logs the last edit, which a tiny budget may pay for with old ticks
        const TimelineStatus timeline = history.timeline();
        const std::uint64_t tick = timeline.oldestTick + dice.below(timeline.newestTick - timeline.oldestTick + 1);
        history.seek(tick);
        REQUIRE(history.present()->tick == tick);
        REQUIRE(digest(*history.present()) == digests.at(tick));
    };
    for (int round = 0; round < 40; ++round) {
        CAPTURE(round);
        if (dice.below(2) == 0) history.seek(history.timeline().newestTick);
        const std::uint64_t before = digest(*history.present());
        const std::uint64_t newest = history.timeline().newestTick;
        const std::uint64_t revision = history.status().revision;
        history.apply("Edit", anyTimelineEdit(dice, *history.present()));
        if (history.status().revision != revision && dice.below(3) == 0) {
            runTimeline(history, 1 + dice.below(20));
            history.undo();
            history.undo();
            REQUIRE(digest(*history.present()) == before);
            if (budget == kDefaultTimelineBytes) REQUIRE(history.timeline().newestTick == newest);
        } else if (history.status().revision != revision) {
            REQUIRE(history.timeline().newestTick == history.present()->tick);
            digests[history.present()->tick] = digest(*history.present());
        }
        if (dice.below(3) == 0) checkSeek();
        history.beginRun("Run");
        for (std::uint64_t left = dice.below(2) * dice.below(200); left > 0; --left) {
            const bool isReplay = history.present()->tick < history.timeline().newestTick;
            history.tick();
            const PlayfieldPtr now = history.present();
            if (isReplay && digest(*now) != digests.at(now->tick)) FAIL("the replay differs at " << now->tick);
            digests[now->tick] = digest(*now);
        }
        if (dice.below(2) == 0) checkSeek();
        if (budget > 4 * checkpoint) REQUIRE(history.timeline().bytes <= budget);
    }
}

TEST_CASE("a seek brings back the very file") {
    const int seed = GENERATE(range(0, 20));
    Dice dice(seed);
    WorldHistory history(std::make_shared<const Playfield>(test::randomPlayfield(seed, {.width = 70})));
    std::map<std::uint64_t, std::string> files;
    for (int i = 0; i < 6; ++i) {
        history.apply("Edit", anyTimelineEdit(dice, *history.present()));
        history.apply("Edit", anyTimelineEdit(dice, *history.present()));
        files[history.present()->tick] = fileText(*history.present());
        runTimeline(history, 3);
    }
    for (const auto& [tick, text] : files) {
        history.seek(tick);
        REQUIRE(fileText(*history.present()) == text);
    }
}

TEST_CASE("a full timeline thins the distant past, and keeps every tick within reach") {
    WorldHistory history(lastingWorld(3, 300));
    const std::uint64_t first = history.present()->tick;
    const std::size_t budget = 12 * bytesUsed(*history.present());
    history.setTimelineBudget(budget);
    runTimeline(history, 20'000);
    const TimelineStatus timeline = history.timeline();
    const std::vector<Moment>& kept = timeline.recording->checkpoints;
    CHECK(timeline.bytes <= budget);
    CHECK(timeline.oldestTick == first);
    REQUIRE(kept.size() > 4);
    CHECK(kept[1].playfield->tick - first > 4 * (timeline.newestTick - kept.back().playfield->tick));
    for (std::size_t i = 1; i < kept.size(); ++i) CHECK(kept[i].playfield->tick - kept[i - 1].playfield->tick < 10'000);
}

TEST_CASE("a log of edits that outgrows the budget loses its oldest ticks") {
    WorldHistory history(std::make_shared<const Playfield>(Playfield{.map = Map(200, 2)}));
    history.setTimelineBudget(8000);
    for (int x = 0; x < 200; ++x) {
        history.apply("Draw", wallOnTimeline(x));
        history.tick();
    }
    CHECK(history.timeline().bytes <= 8000);
    history.seek(0);
    const std::uint64_t oldest = history.timeline().oldestTick;
    CHECK(oldest > 100);
    CHECK(standing(history) == Whereabouts{oldest, 200, oldest + 1});
}

TEST_CASE("the timeline agrees with undo, redo, reset and the modified flag") {
    WorldHistory history = penWithLateWall();
    const HistoryStatus atEnd = history.status();
    history.seek(50);
    REQUIRE(standing(history) == Whereabouts{50, 100, 0});

    SECTION("seeking is no step, and an edit that lies ahead is still unsaved work") {
        CHECK(history.status().undoLabel == "Draw");
        CHECK(history.status().revision != 0);
        CHECK(history.status().revision != atEnd.revision);
        history.seek(1000);
        CHECK(history.status() == atEnd);
    }
    SECTION("running on replays the edit") {
        runTimeline(history, 60);
        CHECK(standing(history) == Whereabouts{110, 110, 1});
    }
    SECTION("an edit drops the future, and undo brings it back") {
        history.apply("Other", [](World& world) { drawBlocks(world, strokeBlocks({0, 3}, {2, 3}, 1), Cell::Wall); });
        CHECK(standing(history) == Whereabouts{50, 50, 3});
        history.undo();
        history.seek(100);
        CHECK(standing(history) == Whereabouts{100, 100, 1});
        history.redo();
        runTimeline(history, 30);
        CHECK(standing(history) == Whereabouts{80, 80, 3});
    }
    SECTION("an edit that changes nothing drops nothing") {
        history.apply("Nothing", [](World& world) { world.setCell({5, 5}, Cell::Empty); });
        CHECK(standing(history) == Whereabouts{50, 100, 0});
        runTimeline(history, 20);
        CHECK(standing(history) == Whereabouts{70, 100, 1});
    }
    SECTION("reset drops the run, and undo brings it back") {
        history.reset();
        CHECK(standing(history) == Whereabouts{0, 0, 0});
        CHECK(history.status().revision == 0);
        history.undo();
        CHECK(standing(history) == Whereabouts{50, 100, 0});
    }
    SECTION("reset never goes forward") {
        history.seek(100);
        history.apply("Draw", wallOnTimeline(1));
        runTimeline(history, 10);
        history.seek(80);
        history.reset();
        CHECK(standing(history) == Whereabouts{0, 0, 0});
    }
    SECTION("a cancelled seek goes nowhere") {
        CHECK_THROWS_AS(history.seek(90, [](double done) { return done < 0.8; }), Cancelled);
        history.tick();
        CHECK(standing(history) == Whereabouts{51, 100, 0});
    }
}

}  // namespace
}  // namespace robugs
