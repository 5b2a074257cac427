#include <set>
#include <tuple>

#include "core/breeding/offspring.h"
#include "core/states/discovery.h"
#include "core/trials/trial.h"
#include "core/world/world.h"
#include "tests/core/breeding/breeding_worlds.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"
#include "tests/support/random_worlds.h"

namespace robugs {
namespace {

using test::bredToTheEnd;
using test::containing;
using test::crumbTrail;

BreedSettings antSettings(std::uint64_t evaluations) {
    return {.design = "ant", .ticks = 150, .evaluations = evaluations, .keepsBody = true, .seed = 3};
}

std::string searchOutcome(const Breeder& breeder) {
    return fileText(finishedChampion(breeder.settings(), breeder.status())) + breeder.checkpoint();
}

double familyScore(const Playfield& playfield, const BreedSettings& settings, const DesignPtr& design) {
    const DesignIndex index = findDesign(playfield.designs, settings.design).value_or(0);
    return TrialRun({playfield, index, design, {.goal = settings.goal, .ticks = settings.ticks}, settings.seeds})
        .finish();
}

std::multiset<std::tuple<std::string, PartKind, Facing>> bodyPartsOf(const Netlist& netlist) {
    std::multiset<std::tuple<std::string, PartKind, Facing>> body;
    for (std::size_t i = 0; i < netlist.nodes.size(); ++i)
        if (const PartRole role = info(netlist.nodes[i].kind).role;
            role == PartRole::Detector || role == PartRole::Effector)
            body.emplace(netlist.names[i], netlist.nodes[i].kind, netlist.nodes[i].facing);
    return body;
}

TEST_CASE("the breeder finds an ant that eats a whole trail, and stops there", "[breeding]") {
    Playfield trail = crumbTrail();
    BreedSettings settings = antSettings(20'000);
    settings.target = trail.map.count(Cell::Food);
    const Breeder breeder = bredToTheEnd(Breeder(trail, settings));
    CHECK(breeder.status().start == 4);
    CHECK((breeder.status().best == settings.target));
    CHECK(breeder.status().evaluations < settings.evaluations);

    substituteDesign(trail, 0, makeDesign(finishedChampion(settings, breeder.status())));
    World world(trail);
    while (world.tick() < settings.ticks) world.step();
    CHECK(world.snapshot().map.count(Cell::Food) == 0);
}

TEST_CASE("on any playfield the kept champion scores what is claimed, within the budget", "[breeding]") {
    int improved = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        const Playfield playfield = test::randomPlayfield(seed, {.width = 10, .height = 8, .robugs = 8});
        const KeyedDesign& start = playfield.designs[playfield.robugs.at(0).design];
        const BreedSettings settings{.design = start.key,
                                     .goal = static_cast<Goal>(seed % 4),
                                     .ticks = 20,
                                     .evaluations = 1 + 4 * seed,
                                     .keepsBody = seed % 3 == 0,
                                     .seeds = seed % 5 < 2 ? 2 : 1};
        const Breeder breeder = bredToTheEnd(Breeder(playfield, settings));
        const BreedStatus& status = breeder.status();
        const DesignPtr kept = makeDesign(parseCircuit(fileText(finishedChampion(settings, status)), "best.rb"));
        REQUIRE(status.evaluations == settings.evaluations);
        REQUIRE(familyScore(playfield, settings, kept) == status.best);
        REQUIRE(familyScore(playfield, settings, start.design) == status.start);
        REQUIRE(status.best >= status.start);
        if (settings.keepsBody) REQUIRE((bodyPartsOf(kept->netlist()) == bodyPartsOf(start.design->netlist())));
        improved += status.best > status.start ? 1 : 0;
    }
    CHECK(improved >= 8);
}

TEST_CASE("a search is the same on any number of threads, and however it is broken off", "[breeding]") {
    BreedSettings settings = antSettings(500);
    settings.keepsBody = GENERATE(true, false);
    Playfield trail = crumbTrail();
    trail.rules.foodGrowthThousandths = GENERATE(0, 100);
    const std::string unbroken = searchOutcome(bredToTheEnd(Breeder(trail, settings)));
    CHECK(searchOutcome(bredToTheEnd(Breeder(trail, settings), 3)) == unbroken);

    std::string saved = Breeder(trail, settings).checkpoint();
    for (const std::uint64_t budget : {1, 7, 130, 131, 500, 500}) {
        settings.evaluations = budget;
        Breeder breeder(trail, settings);
        breeder.resume(saved, "saved");
        int polls = 0;
        const std::string before = breeder.checkpoint();
        if (budget == 130) CHECK_THROWS_AS(breeder.step(2, [&](double) { return ++polls < 3; }), Cancelled);
        CHECK(breeder.checkpoint() == before);
        breeder = bredToTheEnd(std::move(breeder));
        saved = breeder.checkpoint();
        if (budget == 500) CHECK(searchOutcome(breeder) == unbroken);
    }
}

TEST_CASE("a robug that cannot turn learns to follow a wall, in a few states", "[breeding]") {
    const Breeder breeder =
        bredToTheEnd(Breeder(loadPlayfield(test::sourcePath("tests/tasks/sliding-maze.pf")), {.design = "bug",
                                                                                              .goal = Goal::Visited,
                                                                                              .ticks = 600,
                                                                                              .evaluations = 20'000,
                                                                                              .target = 279,
                                                                                              .keepsBody = true}));
    CHECK(breeder.status().best == 279);
    CHECK(DiscoveredStates(breeder.status().champion->circuit()).machine().states.size() <= 8);
}

TEST_CASE("a score on several playfields is their mean", "[breeding]") {
    Playfield other = crumbTrail();
    other.robugs.at(0).at = {7, 3};
    other.robugs.at(0).heading = Heading::South;
    const BreedSettings settings = antSettings(300);
    const Breeder breeder = bredToTheEnd(Breeder({crumbTrail(), other}, settings));
    const BreedStatus& status = breeder.status();
    CHECK(status.start == (4 + 3) / 2.0);
    CHECK(status.best > status.start);
    CHECK(2 * status.best ==
          familyScore(crumbTrail(), settings, status.champion) + familyScore(other, settings, status.champion));
    CHECK_THROWS_WITH(Breeder(crumbTrail(), settings).resume(breeder.checkpoint(), "c"),
                      containing("another playfield"));
}

TEST_CASE("on seeds that it never saw, a champion is no worse than a good start, and beats a poor one", "[breeding]") {
    const std::string start = GENERATE("forager", "wanderer");
    Playfield pasture = loadPlayfield(test::sourcePath("tests/tasks/pasture.pf"));
    substituteDesign(pasture, 0, makeDesign(loadCircuit(test::sourcePath("examples/robugs/" + start + ".rb"))));
    BreedSettings settings{.design = "grazer", .ticks = 300, .evaluations = 2000, .seeds = 2};
    Breeder breeder = bredToTheEnd(Breeder(pasture, settings), 2);
    breeder.examine(2);
    const UnseenScores unseen = breeder.status().unseen.value_or(UnseenScores());
    CHECK(unseen.best - unseen.start >= (start == "forager" ? -unseen.margin : unseen.start / 2));

    pasture.seed += 1'000'000'000;
    settings.seeds = unseen.seeds;
    CHECK(unseen.seeds == 200);
    CHECK(familyScore(pasture, settings, breeder.status().champion) == unseen.best);
    CHECK(familyScore(pasture, settings, pasture.designs[0].design) == unseen.start);
}

TEST_CASE("watching a trial, and ending it when the robug goes in circles, changes no score", "[breeding]") {
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        CAPTURE(seed);
        Playfield playfield = test::randomPlayfield(seed, {.width = 12, .height = 9, .robugs = seed % 3 == 0 ? 6 : 1});
        playfield.rules.births = false;
        playfield.rules.foodGrowthThousandths = 0;
        const KeyedDesign& start = playfield.designs[playfield.robugs.at(0).design];
        const BreedSettings settings{
            .design = start.key, .goal = seed % 2 == 0 ? Goal::Eaten : Goal::Visited, .ticks = 300};
        const breeding::Task task({playfield}, settings);
        Dice dice(seed);
        for (int i = 0; i < 10; ++i) {
            const DesignPtr design = breeding::Nursery(task.kit()).founder({}, dice).design;
            REQUIRE(task.run(design, {}, {}, {}).score == familyScore(playfield, settings, design));
        }
    }
}

TEST_CASE("an endless evaluation can be cancelled", "[breeding]") {
    Breeder breeder(crumbTrail(), {.design = "ant", .goal = Goal::Survival, .ticks = std::uint64_t{1} << 60});
    int polls = 0;
    CHECK_THROWS_AS(breeder.step(1, [&](double) { return ++polls < 3; }), Cancelled);
    CHECK(breeder.status().evaluations == 0);
}

TEST_CASE("a checkpoint that is damaged, or is another search's, is refused", "[breeding]") {
    const std::string saved = bredToTheEnd(Breeder(crumbTrail(), antSettings(100))).checkpoint();
    Playfield playfield = crumbTrail();
    BreedSettings settings = antSettings(100);
    const auto resume = [&](const std::string& text) { Breeder(playfield, settings).resume(text, "c"); };

    CHECK_THROWS_WITH(resume(test::kCrumbTrail), containing("c:1: this is not a checkpoint"));
    CHECK_THROWS_WITH(resume(saved.substr(0, 20)), containing("c:2: this checkpoint is damaged"));
    CHECK_THROWS_WITH(resume(std::string(saved).insert(saved.find("best = ") + 8, "9")), containing("damaged"));
    settings.evaluations = 10;
    CHECK_THROWS_WITH(resume(saved), containing("more than the 10 asked for"));
    playfield.map.set({5, 5}, Cell::Wall);
    CHECK_THROWS_WITH(resume(saved), containing("c:8: this checkpoint was made for another playfield"));
    settings.ticks = 151;
    CHECK_THROWS_WITH(resume(saved), containing(R"(c:4: this checkpoint was made with ticks "150", not "151")"));
}

TEST_CASE("goals count the design's robugs, their children and their converts, and no others", "[breeding]") {
    Playfield field = parsePlayfield(R"(playfield = 1
map = '''
.**...
.***..
......
......
'''
robugs = '''
0 0 east mine red
0 1 east other blue
0 2 east mine red
3 2 west other blue protected
0 3 east mine red
2 3 east other blue
'''
[rules]
random_birth_heading = false
missile_speed = 8
[designs.mine.parts]
eye = { kind = "food_radar" }
foe = { kind = "enemy_radar" }
gun = { kind = "gun", in = ["foe"] }
motor = { kind = "thruster", in = ["eye"] }
[designs.other.parts]
eye = { kind = "food_radar" }
motor = { kind = "thruster", in = ["eye"] }
)",
                                     "field.pf");
    const auto count = [&](const std::string& key, Goal goal) {
        const DesignPtr own = field.designs[findDesign(field.designs, key).value_or(0)].design;
        return familyScore(field, {.design = key, .goal = goal, .ticks = 4}, own);
    };
    CHECK(count("mine", Goal::Eaten) == 2);
    CHECK(count("other", Goal::Eaten) == 3);
    CHECK(count("mine", Goal::Population) == 5);
    CHECK(count("other", Goal::Population) == 5);
    CHECK(count("mine", Goal::Kills) == 1);
    CHECK(count("other", Goal::Kills) == 0);
    CHECK(count("mine", Goal::Survival) == 3 + 4 + 5 + 5);
    field.rules.death = Death::Converted;
    CHECK(count("mine", Goal::Population) == 6);
    CHECK(count("other", Goal::Population) == 5);
}

}  // namespace
}  // namespace robugs
