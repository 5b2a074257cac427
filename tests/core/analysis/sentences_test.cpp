#include "core/analysis/sentences.h"

#include <set>

#include "core/analysis/habit.h"
#include "core/circuit/signals.h"
#include "core/files/files.h"
#include "tests/support/catch.h"
#include "tests/support/random_worlds.h"

namespace robugs {
namespace {

std::string toldOf(const std::string& parts) {
    std::string told;
    for (const Sentence& sentence : sentencesOf(parseCircuit("robug = 1\n[parts]\n" + parts, "test.rb")))
        told += (told.empty() ? "" : " ") + sentence.text;
    return told;
}

TEST_CASE("a sentence sees through junk", "[sentences]") {
    CHECK(toldOf(R"(
go = { kind = "on" }
eye = { kind = "food_radar", facing = "right" }
a = { kind = "or", in = ["go"] }
b = { kind = "nand", in = ["a", "eye"] }
c = { kind = "xor", in = ["b"] }
motor = { kind = "thruster", in = ["c"] }
gun = { kind = "gun" })") == "Pushes forward unless it sees food on the right. Never fires forward.");
    CHECK(toldOf("") == "It has no effector, so it does nothing.");
}

TEST_CASE("sentences speak of chance, the past, memory and sums", "[sentences]") {
    CHECK(toldOf(R"(
coin = { kind = "random" }
hungry = { kind = "hungry" }
both = { kind = "and", in = ["coin", "hungry"] }
turn = { kind = "rotate_left", in = ["both"] })") == "Turns left half the time when it is hungry.");
    CHECK(toldOf(R"(
foot = { kind = "on_mark_a" }
before = { kind = "delay", in = ["foot"] }
lay = { kind = "mark_a", in = ["before"] }
rub = { kind = "erase_a", in = ["foot"] })") ==
          "Lays mark A when it stood on mark A a tick ago. Erases mark A when it stands on mark A. "
          "Within a tick, laying and erasing a mark cancel.");
    CHECK(toldOf(R"(
nose = { kind = "bumper" }
mood = { kind = "toggle", in = ["nose"] }
turn = { kind = "rotate_right", in = ["mood"] })") ==
          "Turns right when \"mood\" is on. \"mood\" flips when it is blocked ahead.");
}

TEST_CASE("sentences avoid a double negative, and own up to loops and long rules", "[sentences]") {
    CHECK(toldOf(R"(
side = { kind = "food_radar", facing = "left" }
eye = { kind = "food_radar" }
nose = { kind = "bumper" }
clear = { kind = "not", in = ["nose"] }
free = { kind = "nand", in = ["eye", "clear"] }
both = { kind = "and", in = ["side", "free"] }
turn = { kind = "rotate_left", in = ["both"] })")
              .starts_with("Turns left when it sees food on the left and either "));
    CHECK(toldOf(R"(
nose = { kind = "bumper" }
ever = { kind = "or", in = ["nose", "ever"] }
gun = { kind = "gun", in = ["ever"] })") ==
          "Fires forward when the loop at \"ever\" is on. The loop at \"ever\" "
          "remembers, and goes by the front bumper.");
    CHECK(toldOf(R"(
a = { kind = "hungry" }
b = { kind = "hurt" }
c = { kind = "bumper" }
d = { kind = "food_radar" }
x = { kind = "xor", in = ["a", "b"] }
y = { kind = "xor", in = ["c", "d"] }
z = { kind = "xor", in = ["x", "y"] }
gun = { kind = "gun", in = ["z"] })") ==
          "Fires forward by a long rule that is wired to the Hungry detector, the Hurt "
          "detector, the front bumper and the front food radar.");
}

TEST_CASE("every detector and effector has its own words, now and in the past", "[sentences]") {
    std::set<std::string> told;
    std::size_t circuits = 0;
    const auto tell = [&](Part sense, Part deed, PartKind between) {
        deed.inputs = {"b"};
        const Circuit circuit{.parts = {{"a", sense}, {"b", {.kind = between, .inputs = {"a"}}}, {"c", deed}}};
        const std::string text = sentencesOf(circuit).front().text;
        CAPTURE(text);
        CHECK(text.find_first_of("{}") == std::string::npos);
        for (const char* present : {" is ", " has ", " sees ", " hears ", " finds ", " stands "})
            CHECK((between != PartKind::Delay || text.find(present) == std::string::npos));
        told.insert(text);
        ++circuits;
    };
    for (const PartInfo& kind : allParts()) {
        for (int side = 0; side < (kind.directed ? 4 : 1); ++side) {
            const Part part{.kind = kind.kind, .facing = static_cast<Facing>(side)};
            if (kind.role == PartRole::Effector) tell({.kind = PartKind::On}, part, PartKind::Or);
            if (kind.role != PartRole::Detector) continue;
            for (const PartKind between : {PartKind::Or, PartKind::Not, PartKind::Delay})
                tell(part, {.kind = PartKind::Thruster}, between);
        }
    }
    CHECK(told.size() == circuits);
}

TEST_CASE("a habit and its situations foretell what a circuit does", "[sentences]") {
    int foretold = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const Netlist netlist(test::randomCircuit(dice, 25));
        std::vector<std::vector<bool>> past;
        Memory memory;
        for (int tick = 0; tick < 20; ++tick) {
            const Signals signals = evaluate(netlist, memory, [&](int /*node*/) { return dice.percent(50); });
            memory = signals.nextMemory;
            past.push_back(signals.values);
        }
        const HabitFinder finder(netlist);
        for (int node = 0; node < std::ssize(netlist.nodes); ++node) {
            if (info(netlist.nodes[node].kind).role != PartRole::Effector) continue;
            const std::optional<Habit> habit = finder.habitOf(netlist.nodes[node].inputs[0]);
            if (!habit || habit->cues.size() > 5) continue;
            const std::vector<Situation> always = situationsWith(*habit, habit->certain);
            for (int tick = habit->differsAtBirth ? 3 : 0; tick < std::ssize(past); ++tick) {
                unsigned row = 0;
                for (int bit = 0; const Cue cue : habit->cues)
                    row |= unsigned{cue.age <= tick && past[tick - cue.age][cue.node]} << bit++;
                const int odds = habit->odds[row];
                const auto holds = [row](Situation situation) { return (row & situation.cues) == situation.values; };
                REQUIRE(std::ranges::any_of(always, holds) == (odds == habit->certain));
                if (odds != 0 && odds != habit->certain) continue;
                REQUIRE(past[tick][node] == (odds != 0));
                foretold += habit->cues.empty() ? 0 : 1;
            }
        }
    }
    CHECK(foretold > 2000);
}

}  // namespace
}  // namespace robugs
