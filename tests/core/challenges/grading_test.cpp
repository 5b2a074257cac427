#include "core/challenges/grading.h"

#include "core/breeding/breeder.h"
#include "core/challenges/attempt.h"
#include "core/challenges/making.h"
#include "core/files/disk.h"
#include "core/files/files.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {
namespace {

constexpr auto kWalkerParts = "go = {kind='on'}\nmotor = {kind='thruster', in=['go']}\n";

DesignPtr designOfParts(const std::string& parts) {
    return makeDesign(parseCircuit("robug = 1\n[parts]\n" + parts, "try.rb"));
}

std::string corridorsText(std::string_view from = {}, std::string_view to = {}) {
    std::string text = readFile(sourcePath("tests/formats/v2/challenge.pf"));
    return text.replace(text.find(from), from.size(), to);
}

Playfield campaignLevel(const std::string& stem) {
    return loadPlayfield(sourcePath("examples/challenges") / (stem + ".pf"));
}

Attempt attemptAt(const std::string& stem, const std::string& parts) {
    return attemptOf(Grader(campaignLevel(stem)).trialOf(0, 0, designOfParts(parts)));
}

}  // namespace

TEST_CASE("A challenge is saved whole, and a case keeps apart what it replaced", "[challenges]") {
    const Playfield read = parsePlayfield(corridorsText(), "c.pf");
    const std::string saved = fileText(read);
    CHECK(saved.starts_with("playfield = 2"));
    const Playfield again = parsePlayfield(saved, "c.pf");
    CHECK(fileText(again) == saved);
    CHECK(fileText(World(again).snapshot()) == saved);
    CHECK(again.challenge->hints == read.challenge->hints);
    const Playfield second = caseOf(again, 1);
    CHECK(second.map.width() == 6);
    CHECK(second.marks.count() == 0);
    CHECK(second.rules == Rules{.births = false, .slowTurns = true});
    CHECK(second.challenge->aim.target == 3);
    CHECK(second.challenge->aim.ticks == 20);
}

TEST_CASE("A challenge whose designs were edited away can still be saved and opened", "[challenges]") {
    Playfield edited = campaignLevel("fight");
    edited.robugs.clear();
    edited.designs.clear();
    const Playfield reopened = parsePlayfield(fileText(edited), "c.pf");
    CHECK(caseOf(reopened, 1).robugs.size() == 5);
    CHECK_THROWS_WITH(Grader(reopened), "in case 1, no robug has the design \"pupil\"");
}

TEST_CASE("A mistake in a challenge is refused with its line and cause", "[challenges]") {
    const auto [from, to, message] = GENERATE(table<const char*, const char*, const char*>({
        {"design = \"pupil\"", "design = \"pupl\"", "c.pf:25: unknown design \"pupl\"; did you mean \"pupil\"?"},
        {"\"eaten\"", "\"eatn\"", "c.pf:28: unknown goal \"eatn\"; did you mean \"eaten\"?"},
        {"\"eaten\"", "\"table\"", "c.pf:24: this challenge needs the key table"},
        {"ticks = 20", "", "c.pf:24: this challenge needs the key ticks"},
        {"ticks = 20", "ticks = 20\ntable = 'a | b\\n'\nx = 1", "c.pf:32: unknown key \"x\""},
        {"\"bumper\"", "\"bumpr\"", "c.pf:31: unknown kind \"bumpr\"; did you mean \"bumper\"?"},
        {"#.***#", "#.***", "c.pf:38: in case 2, "},
        {"#.***#", "##***#", "c.pf:10: in case 2, "},
        {"marks = \"\"", "", "c.pf:13: in case 2, marks must be as large as the map"},
    }));
    CHECK_THROWS_WITH(parsePlayfield(corridorsText(from, to), "c.pf"), containing(message));
}

TEST_CASE("Each seed of a case must pass, and a run that fails costs all its ticks", "[challenges]") {
    const std::string text = corridorsText("ticks = 20\nparts = [", "ticks = 5\nseeds = 30\nparts = [\"random\", ");
    const Grader grader(parsePlayfield(text, "c.pf"));
    CHECK(grader.grade(designOfParts(kWalkerParts)).scores == Scores{2, 150, 0});
    const DesignPtr gambler = designOfParts("go = {kind='random'}\nmotor = {kind='thruster', in=['go']}");
    const Grade grade = grader.grade(gambler);
    CHECK_FALSE(grade.hasPassed);
    CHECK_FALSE(attemptOf(grader.trialOf(1, grade.cases[1].tellingRun, gambler)).hasPassed);
    CHECK(grader.grade(designOfParts("")).scores == Scores{0, 300, 0});
}

TEST_CASE("A failure is shown at the tick where it went wrong, with what was missed", "[challenges]") {
    const Attempt stuck = attemptAt("bumper", kWalkerParts);
    CHECK(stuck.account == "From tick 8 on, your robug stays in this cell. Food eaten: 0 of 3.");
    CHECK(stuck.ticks == 8);
    CHECK(stuck.paths.at(0).at(8) == Point{9, 1});
    CHECK(stuck.missed == std::vector<Point>{{9, 3}, {1, 4}, {5, 5}});
    CHECK(attemptAt("square", std::string(kWalkerParts) + "turn = {kind='rotate_right', in=['go']}").account ==
          "From tick 3 on, your robug goes round the same 4 ticks again and again. Flags reached: 1 of 4.");
    CHECK(attemptAt("fight", "").account.starts_with("Your robug is shot at tick"));
    CHECK(attemptAt("fight", "go = {kind='on'}\ngun = {kind='gun', in=['go']}")
              .account.starts_with("A robug of your team is lost at tick 2."));
    CHECK(attemptAt("ration", "").account.starts_with("The family dies out at tick 20."));
    CHECK(attemptAt("xor", "a = {kind='input'}\nout = {kind='output', in=['a']}").account ==
          "Row 2 is the first that is wrong. Rows that are right: 2 of 4.");
    CHECK(attemptAt("dashes", kWalkerParts).missed.size() == 5);
}

TEST_CASE("A maker's solution must pass, and gives the par and the patterns", "[challenges]") {
    const Playfield field = parsePlayfield(corridorsText(), "c.pf");
    Challenge draft{.design = "pupil", .aim = {.ticks = 9}};
    draft.cases.push_back(caseLike(caseOf(field, 1), field, "pupil"));
    CHECK_THROWS_WITH(provenChallenge(field, draft, designOfParts("")),
                      containing("fails case 1. Your robug never leaves"));
    CHECK(provenChallenge(field, draft, designOfParts(kWalkerParts)).par == Par{2, 5, 0});
    draft.aim.goal = Goal::Pattern;
    const Challenge drawn =
        provenChallenge(field, draft, designOfParts(std::string(kWalkerParts) + "pen = {kind='mark_b', in=['go']}"));
    CHECK(drawn.pattern.count() == 3);
    CHECK(drawn.cases.at(0).pattern.value_or(Marks()).count() == 4);
}

TEST_CASE("The breeder takes the goals of challenges", "[challenges]") {
    const auto [stem, goal, target] =
        GENERATE(table<const char*, Goal, double>({{"square", Goal::Reach, 3}, {"mower", Goal::Visited, 20}}));
    Breeder breeder(campaignLevel(stem),
                    {.design = "pupil", .goal = goal, .ticks = 80, .evaluations = 20'000, .target = target});
    while (!breeder.isDone()) breeder.step(1);
    CHECK(breeder.status().start < target);
    CHECK(breeder.status().best >= target);
    CHECK_THROWS_WITH(Breeder(campaignLevel(stem), {.design = "pupil", .goal = Goal::Pattern}),
                      "the goal pattern needs a challenge that has one");
}

TEST_CASE("The breeder passes a challenge on all its cases, with only the parts that it allows", "[challenges]") {
    // A table of NANDs alone, one with memory, no gates at all, marks, a fight and a team.
    const char* stem = GENERATE("nand", "latch", "bumper", "dashes", "one-shot", "halt");
    CAPTURE(stem);
    const Playfield level = campaignLevel(stem);
    BreedSettings settings = settingsOfChallenge(level);
    settings.evaluations = 20'000;
    Breeder breeder(level, settings);
    while (!breeder.isDone()) breeder.step(1);
    CHECK(breeder.status().start < 1);
    CHECK(breeder.status().best == 1);
    const Circuit kept = parseCircuit(fileText(finishedChampion(settings, breeder.status())), "best.rb");
    const Grade grade = Grader(level).grade(makeDesign(kept));
    CHECK(grade.refusal.empty());
    CHECK(grade.hasPassed);
}

}  // namespace robugs::test
