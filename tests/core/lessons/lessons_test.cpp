#include <algorithm>
#include <map>
#include <string>

#include "core/base/phrases.h"
#include "core/files/files.h"
#include "core/lessons/lesson.h"
#include "core/lessons/survivor.h"
#include "tests/support/catch.h"

namespace robugs::test {
namespace {

/// The starting circuit with the parts that the lesson's hints add or rewire.
Circuit solutionOf(const Lesson& lesson) {
    const auto wired = [](PartKind kind, std::vector<std::string> inputs = {}) {
        return Part{.kind = kind, .inputs = std::move(inputs)};
    };
    using enum PartKind;
    const std::map<std::string_view, std::map<std::string, Part>> changes{
        {"move", {{"motor", wired(Thruster, {"go"})}}},
        {"bumper", {{"nose", wired(Bumper)}, {"turn", wired(RotateRight, {"nose"})}}},
        {"radar", {{"turn", wired(RotateLeft, {"eye"})}}},
        {"not", {{"gate", wired(Not, {"eye"})}, {"turn", wired(RotateRight, {"gate"})}}},
        {"and", {{"gate", wired(And, {"left", "right"})}, {"turn", wired(RotateLeft, {"gate"})}}},
        {"or", {{"gate", wired(Or, {"nose", "eye"})}, {"turn", wired(RotateRight, {"gate"})}}},
        {"delay", {{"seen", wired(Delay, {"eye"})}, {"turn", wired(RotateLeft, {"seen"})}}},
        {"toggle",
         {{"side", wired(Toggle, {"nose"})},
          {"other", wired(Not, {"side"})},
          {"go_left", wired(And, {"nose", "side"})}}},
        {"fight",
         {{"gun", wired(Gun, {"eye"})}, {"gate", wired(Not, {"eye"})}, {"turn", wired(RotateRight, {"gate"})}}},
        {"evolution",
         {{"nose", wired(Bumper)}, {"gate", wired(Or, {"nose", "eye"})}, {"turn", wired(RotateRight, {"gate"})}}}};
    Circuit circuit = startingCircuit(lesson);
    for (const auto& [name, part] : changes.at(lesson.key)) circuit.parts[name] = part;
    return circuit;
}

}  // namespace

TEST_CASE("Each lesson is passed by following its hints, and not by its start or the answer before") {
    REQUIRE(lessons().size() >= 8);
    Circuit answerBefore;
    for (const Lesson& lesson : lessons()) {
        INFO(lesson.key);
        const Attempt solved = attemptLesson(lesson, solutionOf(lesson));
        CAPTURE(solved.reached, solved.ticks);
        CHECK(solved.hasPassed);
        CHECK_FALSE(attemptLesson(lesson, startingCircuit(lesson)).hasPassed);
        CHECK_FALSE(attemptLesson(lesson, answerBefore).hasPassed);
        answerBefore = solutionOf(lesson);
    }
}

TEST_CASE("Shooting a friend loses the lesson's fight") {
    const Circuit reckless = parseCircuit(R"(robug = 1
        [parts]
        go = { kind = "on" }
        gun = { kind = "gun", in = ["go"] }
        turn = { kind = "rotate_right", in = ["go"] })",
                                          "reckless.rb");
    const Attempt attempt = attemptLesson(*std::ranges::find(lessons(), "fight", &Lesson::key), reckless);
    CHECK(attempt.hasLostRobug);
    CHECK_FALSE(attempt.hasLostPupil);
    CHECK_FALSE(attempt.hasPassed);
}

TEST_CASE("A pupil that does nothing is the one that is shot") {
    const Lesson& fight = *std::ranges::find(lessons(), "fight", &Lesson::key);
    CHECK(attemptLesson(fight, startingCircuit(fight)).hasLostPupil);
}

TEST_CASE("The longest lived is the last to starve, or the eldest of those that outlast the search") {
    const Playfield famine = parsePlayfield(R"(playfield = 1
map = '''
...
...
'''
robugs = '''
0 0 north rock social hunger=5
1 0 north rock social hunger=0
2 0 north rock social hunger=3
'''
[rules]
starve_after = 10
[designs.rock.parts]
)",
                                            "famine.pf");
    CHECK(longestLived(famine, 100) == 2);
    CHECK(longestLived(famine, 1) == 1);
}

TEST_CASE("A lesson's robug and playfield are named in the user's language") {
    const Lesson& lesson = lessons().front();
    setTranslator([](std::string_view english) { return std::string(english) + '!'; });
    const Circuit circuit = startingCircuit(lesson);
    const Playfield playfield = lessonPlayfield(lesson, circuit);
    setTranslator(nullptr);
    CHECK(circuit.name == "Pupil!");
    CHECK(playfield.name == "Make it move!");
}

}  // namespace robugs::test
