#include "core/trials/competition.h"

#include <cmath>

#include "core/files/files.h"
#include "core/trials/findings.h"
#include "core/world/survey.h"
#include "core/world/world.h"
#include "tests/support/catch.h"

namespace robugs::test {
namespace {

/// The sleeper grazes as the grazer does, but stops for as long as it sees an enemy. All are green, and the eldest
/// half lives in the west, where alone there is food at first.
Playfield greenPasture() {
    std::string text = "playfield = 1\nseed = 1\nmap = '''\n";
    for (int y = 0; y < 16; ++y) text += y % 2 == 0 ? "********........\n" : "................\n";
    text += "'''\nrobugs = '''\n";
    for (const int x : {3, 12})
        for (int y = 1; y < 16; y += 2)
            text += std::to_string(x) + ' ' + std::to_string(y) +
                    (x == 3 ? " north sleeper green\n" : " north grazer green\n");
    const std::string turning = R"(coin = { kind = "random" }
toss = { kind = "random" }
whim = { kind = "and", in = ["coin", "toss"] }
turn = { kind = "rotate_right", in = ["whim"] }
motor = { kind = "thruster", in = ["go"] }
)";
    text += "'''\n[rules]\nedges = 'wrap'\ndeath = 'none'\nstarve_after = 20\nfood_growth = 2\nmutation = 0.5\n";
    text += "[designs.grazer.parts]\ngo = { kind = 'on' }\n" + turning;
    text += "[designs.sleeper.parts]\nfoe = { kind = 'enemy_radar' }\ngo = { kind = 'not', in = ['foe'] }\n" + turning;
    return parsePlayfield(text, "pasture.pf");
}

Rival rivalWithKey(const Playfield& playfield, std::string_view key) {
    const FamilyTree tree = familyTreeOf(playfield);
    return rivalIn(playfield,
                   tree[tree.placeOf(playfield.designs[findDesign(playfield.designs, key).value()]).value()]);
}

Findings competed(const Playfield& playfield, const std::array<Rival, 2>& rivals, std::uint64_t seeds) {
    Findings findings(std::make_shared<Competition>(playfield, rivals, Replicates{1, seeds, 200, 50}));
    for (const std::uint64_t run : findings.runsToDo())
        findings.add(std::make_shared<FinishedRun>(FinishedRun::of(*findings.study(), run)));
    return findings;
}

/// The first rival's at the end of each run.
std::vector<double> finalShares(const Findings& findings) {
    std::vector<double> shares;
    for (std::uint64_t run = 0; run < findings.finished(); ++run)
        shares.push_back(findings.values(run, 3, true).back());
    return shares;
}

TEST_CASE("rivals start half each, without mutation, and each place goes to either as often") {
    Playfield pasture = greenPasture();
    pasture.robugs.pop_back();
    const Competition competition(pasture, {rivalWithKey(pasture, "sleeper"), rivalWithKey(pasture, "grazer")},
                                  {1, 400});
    std::vector<int> leads(pasture.robugs.size());
    int eldestLead = 0;
    for (std::uint64_t run = 0; run < competition.runs(); ++run) {
        const Playfield start = competition.start(run);
        REQUIRE(start.rules.mutationThousandths == 0);
        REQUIRE(headcountOf(start).byDesign == std::vector<std::uint32_t>{7, 7});
        for (std::size_t place = 0; place < leads.size(); ++place)
            if (const Robug* robug = start.robugAt(pasture.robugs[place].at))
                leads[place] += robug->design == 0 ? 1 : -1;
        eldestLead += start.findRobug(pasture.nextId)->design == 0 ? 1 : -1;
    }
    constexpr int kFourDeviations = 80;
    for (const int lead : leads) CHECK(std::abs(lead) < kFourDeviations);
    CHECK(std::abs(eldestLead) < kFourDeviations);
}

TEST_CASE("a design comes out even against its own twin") {
    const Playfield pasture = greenPasture();
    const Rival grazer = rivalWithKey(pasture, "grazer");
    const Findings findings = competed(pasture, {grazer, grazer}, 200);
    CHECK(findings.study()->header() == "seed,tick,population,grazer robugs,grazer twin robugs\n");
    const Estimate share = Estimate::of(finalShares(findings));
    REQUIRE(share.margin.value_or(100) < 8);
    CHECK(std::abs(share.mean - 50) < 1.5 * share.margin.value_or(0));
}

TEST_CASE("an enemy radar that was dormant stays so in a competition") {
    const Playfield pasture = greenPasture();
    Rival sleeper = rivalWithKey(pasture, "sleeper");
    const Rival grazer = rivalWithKey(pasture, "grazer");
    CHECK(sleeper.type == RobugType::Green);
    CHECK_FALSE(sleeper.takesForEnemy(grazer));
    Rival blinded = sleeper;
    Circuit circuit = sleeper.design->circuit();
    circuit.parts.at("go") = {.kind = PartKind::On};
    blinded.design = makeDesign(circuit);
    const Findings dormant = competed(pasture, {sleeper, grazer}, 30);
    CHECK(dormant.csv() == competed(pasture, {blinded, grazer}, 30).csv());

    sleeper.type = RobugType::Red;  // as a match would have it
    const Estimate woken = Estimate::of(finalShares(competed(pasture, {sleeper, grazer}, 30)));
    CHECK(woken.mean + woken.margin.value_or(0) < 25);
    CHECK(Estimate::of(finalShares(dormant)).mean > 30);
}

TEST_CASE("an extinct species keeps the type of its descendants, or the one that the censuses tell") {
    Playfield pasture = greenPasture();
    for (Robug& robug : pasture.robugs)
        if (pasture.designs[robug.design].key == "sleeper") robug.type = RobugType::Yellow;
    const FamilyTree founders = familyTreeOf(pasture);
    World world(pasture);
    while (world.tick() < 3000) world.step();
    const Playfield later = world.snapshot();
    const Headcount count = headcountOf(later);
    REQUIRE(std::ranges::count(count.byType, 0U) == 5);  // one family is gone
    for (std::size_t place = 0; place < founders.size(); ++place)
        CHECK(rivalIn(later, founders[place]).type ==
              (founders[place].name == "sleeper" ? RobugType::Yellow : RobugType::Green));
}

TEST_CASE("rivals are scattered on a playfield without robugs, and a saved start makes the same run") {
    Playfield pasture = greenPasture();
    const Rival grazer = rivalWithKey(pasture, "grazer");
    pasture.robugs.clear();
    const Findings findings = competed(pasture, {grazer, grazer}, 3);
    World world(parsePlayfield(fileText(findings.study()->start(2)), "run.pf"));
    CHECK(world.population() == Competition::kScatteredRobugs);
    while (world.tick() < 200) world.step();
    CHECK(headcountOf(world.snapshot()).byDesign.at(0) == findings.values(2, 3, false).back());
    CHECK(static_cast<double>(world.population()) == findings.values(2, 2, false).back());
}

}  // namespace
}  // namespace robugs::test
