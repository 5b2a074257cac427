#include "core/files/disk.h"
#include "core/files/files.h"
#include "core/formats/salvage.h"
#include "core/history/world_history.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {
namespace {

using LoggedChanges = std::vector<OptionChange>;

Playfield bareField() {
    return parsePlayfield("playfield = 1\nmap = '''\n....\n....\n'''\n", "bare.pf");
}

void setRadarRange(World& world, int range) {
    Rules rules = world.rules();
    rules.radarRange = range;
    world.setRules(rules);
}

struct LoggedWorld {
    void setRange(int range) {
        history.apply("Options", [range](World& world) { setRadarRange(world, range); });
    }
    void tick(int ticks) {
        for (int i = 0; i < ticks; ++i) history.tick();
    }
    LoggedChanges changes() { return history.present()->optionLog.changes; }

    WorldHistory history{std::make_shared<const Playfield>(bareField())};
};

}  // namespace

TEST_CASE_METHOD(LoggedWorld, "The option log follows undo, the timeline, Reset and saving", "[option log]") {
    setRange(3);
    history.beginRun("Run");
    tick(5);
    CHECK(fileText(*history.present()).starts_with("playfield = 1"));
    setRange(4);
    setRange(3);
    CHECK(changes().empty());
    setRange(4);
    setRange(9);
    tick(5);
    const LoggedChanges logged{{5, "radar_range", "3", "9"}};
    CHECK(changes() == logged);

    const std::string text = fileText(*history.present());
    CHECK(text.starts_with("playfield = 2"));
    CHECK(parsePlayfield(text, "saved.pf").optionLog.changes == logged);

    history.seek(4);
    CHECK(changes().empty());
    history.seek(7);
    CHECK(changes() == logged);
    history.undo();
    CHECK(changes() == LoggedChanges{{5, "radar_range", "3", "4"}});
    history.redo();
    history.reset();
    CHECK(history.present()->rules.radarRange == 9);
    CHECK(changes().empty());
    history.undo();
    CHECK(changes() == logged);
}

TEST_CASE_METHOD(LoggedWorld, "Reset keeps an experiment and the wish for fresh seeds", "[option log]") {
    history.beginRun("Run");
    tick(3);
    const ExperimentSetup setup{.varied = {{"mutation", {"0", "0.5"}}}, .seeds = 4, .ticks = 9};
    history.apply("Set Up", [&](World& world) {
        world.setExperiment(setup);
        world.setWantsFreshSeed(true);
    });
    history.reset();
    CHECK(history.present()->tick == 0);
    CHECK(history.present()->experiment == setup);
    CHECK(history.present()->wantsFreshSeed);
    CHECK(digest(*history.present()) == digest(bareField()));
}

TEST_CASE("A full option log forgets its oldest changes, and does not guess at them", "[option log]") {
    World world(bareField());
    for (std::size_t tick = 1; tick <= OptionLog::kMostChanges + 10; ++tick) {
        world.step();
        setRadarRange(world, 100 + static_cast<int>(tick));
    }
    const OptionLog log = parsePlayfield(fileText(world.snapshot()), "full.pf").optionLog;
    CHECK(log.changes.size() == OptionLog::kMostChanges);
    CHECK_FALSE(log.valueAt(9, "radar_range", "now"));
    CHECK(log.valueAt(10, "radar_range", "now") == "110");
    CHECK(log.valueAt(world.tick(), "radar_range", "now") == "now");
}

TEST_CASE("A class's keys are kept, shape nothing, and are refused with their line", "[option log]") {
    const std::string text = readFile(sourcePath("tests/formats/v2/class.pf"));
    Playfield read = parsePlayfield(text, "class.pf");
    CHECK(fileText(read) == text);
    const std::uint64_t whole = digest(read);
    read.experiment.reset();
    read.optionLog = {};
    read.wantsFreshSeed = false;
    CHECK(digest(read) == whole);

    const auto spoiled = [&](std::string_view good, std::string_view bad) {
        return std::string(text).replace(text.find(good), good.size(), bad);
    };
    for (const auto& [good, bad, complaint] :
         std::vector<std::array<std::string, 3>>{{"= true", "= 1", ":3: fresh_seed must be true or false"},
                                                 {"10 seed", "21 seed", ":21: a change cannot be after"},
                                                 {"10 seed", "9 seed", ":21: changes must be in order"},
                                                 {"0 0.5\n", "0\n", ":20: a change needs"},
                                                 {"seeds = 5", "seeds = 0", ":25: seeds must be a whole number"},
                                                 {"\"food_growth\"", "\"food_grwth\"", ":31: unknown option or design"},
                                                 {"\"0.1\"", "-1", ":31: food_growth must be a number"}})
        CHECK_THROWS_WITH(parsePlayfield(spoiled(good, bad), "class.pf"), containing(complaint));

    const Playfield rest = salvagePlayfield(spoiled("10 seed", "10 sead"), {}).value().playfield;
    CHECK(rest.optionLog.changes.empty());
    CHECK(rest.experiment);
}

}  // namespace robugs::test
