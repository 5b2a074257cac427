#include "core/breeding/knockouts.h"

#include "core/trials/audition.h"
#include "core/trials/trial.h"
#include "tests/core/breeding/breeding_worlds.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"
#include "tests/support/random_worlds.h"

namespace robugs {
namespace {

std::uint64_t digestAfterRunning(Playfield field, const DesignPtr& design) {
    field.rules.mutationThousandths = 0;
    substituteDesign(field, 0, design);
    World world(field);
    for (int tick = 0; tick < 12; ++tick) world.step();
    return digest(world.snapshot());
}

double knockoutScore(const Knockouts& result, std::string_view part) {
    const auto found = std::ranges::find(result.parts, part, &Knockout::name);
    REQUIRE(found != result.parts.end());
    return found->score;
}

TEST_CASE("a knockout scores as the circuit with that part's wires cut, on any number of threads", "[knockouts]") {
    std::size_t changed = 0;
    for (std::uint64_t seed = 0; seed < 25; ++seed) {
        CAPTURE(seed);
        Playfield field = test::randomPlayfield(seed, {.robugs = 12, .designs = 1});
        field.rules.mutationThousandths = 0;
        Dice dice(seed);
        const DesignPtr design = makeDesign(test::randomCircuit(dice, 14));
        // Cutting a loop open would change the order of its gates.
        if (std::ranges::any_of(design->graph().stages, &Graph::Stage::isLoop)) continue;
        substituteDesign(field, 0, design);
        const KnockoutSettings settings{.place = 0, .goal = Goal::Survival, .ticks = 15, .seeds = 2};
        const Knockouts result = knockOutEach(field, design, settings, 1);
        const Knockouts threaded = knockOutEach(field, design, settings, 3);
        const auto scoreOf = [&](const Circuit& circuit) {
            return TrialRun({field, 0, makeDesign(circuit), {.goal = Goal::Survival, .ticks = 15}, 2}).finish();
        };
        CHECK(result.score == scoreOf(design->circuit()));
        REQUIRE(result.parts.size() == design->partCount());
        for (const Knockout& part : result.parts) {
            Circuit cut = design->circuit();
            for (auto& [name, reader] : cut.parts)
                for (const std::size_t pin : {0, 1})
                    if (reader.input(pin) == part.name || name == part.name) reader.setInput(pin, {});
            CHECK(part.score == scoreOf(cut));
            CHECK(part.score == knockoutScore(threaded, part.name));
            changed += part.score != result.score ? 1 : 0;
        }
    }
    CHECK(changed > 10);
}

TEST_CASE("knocking out a part that is always false leaves the whole world as it was", "[knockouts]") {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        const Playfield field = seed % 2 == 0 ? test::randomArena(seed) : test::randomLife(seed);
        Circuit circuit = field.designs[0].design->circuit();
        // The first is in a loop if its partner is, and the second arms the robug.
        circuit.parts["Idle"] = {.kind = PartKind::And, .inputs = {"Idle"}};
        circuit.parts["Gun"] = {.kind = PartKind::Gun, .inputs = {"Idle"}};
        circuit.parts["0coin"] = {.kind = PartKind::Random};
        const DesignPtr design = makeDesign(circuit);
        for (const char* part : {"Idle", "Gun", "0coin"})
            CHECK(digestAfterRunning(field, knockedOut(design, part)) == digestAfterRunning(field, design));
    }
}

TEST_CASE("a chip is knocked out whole and part by part, one instance at a time", "[knockouts]") {
    const DesignPtr design = makeDesign(parseCircuit(R"(robug = 1
[parts]
eye = { kind = "food_radar" }
used = { kind = "chip", chip = "outer", in = ["eye"] }
spare = { kind = "chip", chip = "outer", in = ["eye"] }
motor = { kind = "thruster", in = ["used.y"] }
[chips.outer.parts]
x = { kind = "input" }
wire = { kind = "chip", chip = "wire", in = ["x"] }
junk = { kind = "not", in = ["x"] }
y = { kind = "output", in = ["wire.y"] }
[chips.wire.parts]
x = { kind = "input" }
y = { kind = "output", in = ["x"] }
)",
                                                     "chips.rb"));
    const Knockouts result = knockOutEach(test::crumbTrail(), design, {.place = 0, .ticks = 20});
    CHECK(result.score == 4);
    CHECK(result.parts.size() == 8);
    for (const char* part : {"eye", "motor", "used", "used/wire"}) CHECK(knockoutScore(result, part) == 0);
    for (const char* part : {"spare", "spare/wire", "used/junk"}) CHECK(knockoutScore(result, part) == 4);
    CHECK_THROWS_AS(knockOutEach(test::crumbTrail(), design, {.ticks = 20}, 2, [](double) { return false; }),
                    Cancelled);
}

TEST_CASE("a rare or extinct design is tried in stand-ins, and nothing mutates", "[knockouts]") {
    World world(loadPlayfield(test::sourcePath("examples/playfields/primordial-soup.pf")));
    while (world.tick() < 150) world.step();
    Playfield field = world.snapshot();
    const DesignPtr forager = makeDesign(loadCircuit(test::sourcePath("examples/robugs/forager.rb")));
    const Audition stranger(field, forager);
    CHECK(stranger.robugs() == stranger.standIns());
    CHECK(stranger.robugs() >= 20);
    CHECK(stranger.robugs() <= field.robugs.size() / 2);
    CHECK(stranger.hasStoppedMutation());
    CHECK(stranger.score(makeDesign({}), {.goal = Goal::Eaten, .ticks = 10}, 0) == 0);
    CHECK(stranger.score(forager, {.goal = Goal::Eaten, .ticks = 10}, 0) > 0);

    const DesignIndex rare = std::ranges::max(field.robugs, {}, &Robug::design).design;
    const Audition few(field, field.designs[rare].design, rare);
    CHECK(few.robugs() >= 20);
    CHECK(few.standIns() < few.robugs());

    field.robugs.clear();
    CHECK_THROWS_WITH(Audition(field, forager), test::containing("no robug"));
}

TEST_CASE("a hunter without its gun still pays for it, and still cannot graze", "[knockouts]") {
    const Playfield field = parsePlayfield(R"(playfield = 1
map = '''
.****..
#######
'''
robugs = '''
0 0 east hunter independent energy=100
6 0 east prey independent energy=1000
'''
[rules]
births = false
missile_speed = 8
food_energy = 400
living_cost = 1
part_cost = 1
kill_share = 0.5
armed_share = 0
[designs.prey.parts]
[designs.hunter.parts]
go = { kind = "on" }
motor = { kind = "thruster", in = ["go"] }
eye = { kind = "enemy_radar" }
gun = { kind = "gun", in = ["eye"] }
junk = { kind = "not", in = ["eye"] }
always = { kind = "or", in = ["junk", "eye"] }
pen = { kind = "mark_a", in = ["always"] }
hunger = { kind = "hungry" }
rubber = { kind = "erase_b", in = ["hunger"] }
)",
                                           "hunt.pf");
    const DesignIndex hunter = findDesign(field.designs, "hunter").value_or(0);
    const DesignPtr& design = field.designs[hunter].design;
    const Aim aim = usualAim(field, *design);
    CHECK(aim.goal == Goal::Survival);
    const Knockouts result = knockOutEach(field, design, {hunter, aim.goal, aim.ticks});
    // Nine parts and living cost 10 in a tick.
    for (const char* part : {"eye", "gun"}) CHECK(knockoutScore(result, part) == 10);
    CHECK(result.score > 50);
    for (const char* part : {"junk", "always", "pen", "hunger", "rubber"})
        CHECK(knockoutScore(result, part) == result.score);
}

TEST_CASE("a difference is clear only beyond its confidence interval", "[knockouts]") {
    using Scores = std::vector<double>;
    const Scores before{10, 20, 30, 40};
    const Difference lucky = Difference::between(before, Scores{9, 22, 27, 38});
    CHECK(lucky.mean == -1);
    CHECK(std::abs(lucky.margin.value_or(0) - 3.437) < 0.001);
    CHECK(lucky.verdict == Difference::Verdict::Unclear);
    CHECK(Difference::between(before, Scores{5, 16, 24, 35}).verdict == Difference::Verdict::Worse);
    CHECK(Difference::between(before, Scores{20, 10, 30, 40}).verdict == Difference::Verdict::Unclear);
    CHECK(Difference::between(before, before).verdict == Difference::Verdict::Same);
    CHECK(!Difference::between(Scores{1}, Scores{2}).margin);
}

}  // namespace
}  // namespace robugs
