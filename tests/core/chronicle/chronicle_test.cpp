#include "core/chronicle/chronicle.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/base/error.h"
#include "core/chronicle/census_csv.h"
#include "core/chronicle/circuit_diff.h"
#include "core/chronicle/muller_layout.h"
#include "core/files/disk.h"
#include "core/files/files.h"
#include "core/history/world_history.h"
#include "core/world/survey.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {
namespace {

Playfield chronicledSoup() {
    return loadPlayfield(sourcePath("tests/formats/v1/soup.pf"));
}

Playfield afterChronicledTicks(const Playfield& start, int ticks, int threads = 1) {
    World world(start);
    world.setThreads(threads);
    for (int i = 0; i < ticks; ++i) world.step();
    return world.snapshot();
}

/// Old enough to have been thinned and pruned.
const Playfield& agedSoup() {
    static const Playfield aged = afterChronicledTicks(chronicledSoup(), 2300);
    return aged;
}

/// The example in docs/formats.md, in a playfield that fits it.
std::string documentedChronicle() {
    const std::string page = readFile(sourcePath("docs/formats.md"));
    const std::size_t begin = page.find("[chronicle]\n");
    return "playfield = 1\ntick = 2\nnext_id = 14\nmap = '''\n..\n..\n'''\n" +
           page.substr(begin, page.find("```", begin) - begin);
}

}  // namespace

TEST_CASE("a chronicle is kept only when wanted, and never changes the run") {
    Playfield plain = chronicledSoup();
    plain.rules.mutationThousandths = 0;
    const Playfield unrecorded = afterChronicledTicks(plain, 50);
    CHECK(fileText(unrecorded).find("chronicle") == std::string::npos);
    const std::string opened = fileText(plain);
    plain.chronicle.switchOn();
    CHECK(fileText(plain) == opened);
    const Playfield recorded = afterChronicledTicks(plain, 50);
    CHECK(recorded.chronicle.sampleCount() == 50);
    CHECK(digest(recorded) == digest(unrecorded));
    CHECK(afterChronicledTicks(parsePlayfield(fileText(recorded), "on.pf"), 5).chronicle.sampleCount() == 55);

    Playfield bred = chronicledSoup();
    bred.chronicle = Chronicle(Chronicle::Mode::Never);
    bred = afterChronicledTicks(bred, 200);
    CHECK(bred.chronicle.tree().size() == 0);
    CHECK(digest(bred) == digest(afterChronicledTicks(chronicledSoup(), 200)));
}

TEST_CASE("a chronicle is the same whether or not it was saved on the way, on any threads") {
    Playfield resumed = chronicledSoup();
    for (const int ticks : {1, 700, 771, 828})
        resumed = parsePlayfield(fileText(afterChronicledTicks(resumed, ticks, 2)), "soup.pf");
    const bool isSameText = fileText(resumed) == fileText(agedSoup());
    CHECK(isSameText);
}

TEST_CASE("a census follows designs that were edited since the last one") {
    World world(chronicledSoup());
    while (world.tick() < 40) world.step();
    world.replaceDesign(0, makeDesign({.name = "Stone"}));
    const Playfield reopened = afterChronicledTicks(world.snapshot(), 2);
    for (int i = 0; i < 2; ++i) world.step();
    CHECK(world.snapshot().chronicle.sample(41) == reopened.chronicle.sample(41));
    CHECK(reopened.chronicle.sample(41).commonestName == "Stone");
}

TEST_CASE("censuses are thinned and the tree is pruned, and they still add up") {
    const Chronicle chronicle = chronicleUpToNow(agedSoup());
    const FamilyTree& tree = chronicle.tree();
    CHECK(chronicle.interval() == 4);
    CHECK(chronicle.sampleCount() == 576);
    for (std::size_t i = 0; i < chronicle.sampleCount(); ++i) {
        const Census& census = chronicle.sample(i);
        std::uint32_t listed = 0;
        for (const SpeciesCount& count : census.bySpecies) listed += tree.find(count.origin) ? count.withKin() : 0;
        REQUIRE(listed == census.population());
        REQUIRE(census.population() == chronicle.sample(0).population() + census.totals.births - census.totals.deaths);
    }
    CHECK(chronicle.sample(100).food == afterChronicledTicks(chronicledSoup(), 400).map.count(Cell::Food));

    std::set<std::string> names;
    std::size_t withParentPruned = 0;
    for (std::size_t place = 1; place < tree.size(); ++place) {
        names.insert(tree[place].name);
        REQUIRE_FALSE(changesFromParent(tree[place]).empty());
        withParentPruned += tree[tree.ancestorOf(place).value_or(0)].mutations + 1 < tree[place].mutations ? 1 : 0;
    }
    CHECK(names.size() == tree.size() - 1);
    CHECK(withParentPruned > 0);
    CHECK(tree.size() < agedSoup().designs.size() + 3 * Chronicle::kExtinctKept);
}

TEST_CASE("the timeline carries the chronicle through edits, seeks and undo") {
    WorldHistory history(std::make_shared<const Playfield>(chronicledSoup()));
    history.beginRun("Run");
    for (int i = 0; i < 40; ++i) history.tick();
    const std::string beforeEdit = fileText(*history.present());
    history.apply("Seed", [](World& world) { world.setSeed(99); });
    for (int i = 0; i < 40; ++i) history.tick();
    const std::string end = fileText(*history.present());
    history.seek(10);
    CHECK(history.present()->chronicle.sampleCount() == 10);
    history.seek(80);
    CHECK(fileText(*history.present()) == end);
    history.undo();
    CHECK(fileText(*history.present()) == beforeEdit);
}

TEST_CASE("a robug's age is told from its id") {
    const Playfield then = afterChronicledTicks(chronicledSoup(), 60);
    const Playfield now = afterChronicledTicks(then, 40);
    CHECK(estimatedAge(now, 1) == 100);
    CHECK(estimatedAge(now, then.nextId - 1) >= 40);
    CHECK(estimatedAge(now, then.nextId) < 40);
}

TEST_CASE("the documented chronicle reads as it says, and tells what changed") {
    const Playfield playfield = parsePlayfield(documentedChronicle(), "doc.pf");
    const FamilyTree& tree = playfield.chronicle.tree();
    REQUIRE(tree.size() == 3);
    using Kind = PartChange::Kind;
    const auto kindsOf = [](const std::vector<PartChange>& changes) {
        std::vector<std::pair<Kind, std::string>> kinds;
        kinds.reserve(changes.size());
        for (const PartChange& change : changes) kinds.emplace_back(change.kind, change.name);
        return kinds;
    };
    using Kinds = decltype(kindsOf({}));
    CHECK(kindsOf(changesFromParent(tree[0])).empty());
    CHECK(kindsOf(changesFromParent(tree[1])) == Kinds{{Kind::Added, "not1"}, {Kind::Rewired, "turn"}});
    CHECK(kindsOf(changesFromParent(tree[2])) == Kinds{{Kind::Turned, "nose"}});
    Circuit other = tree[0].design->circuit();
    other.parts.at("turn").kind = PartKind::RotateLeft;
    CHECK(kindsOf(circuitDiff(tree[1].design->circuit(), other)) ==
          Kinds{{Kind::Removed, "not1"}, {Kind::Changed, "turn"}, {Kind::Rewired, "turn"}});
    CHECK_THAT(censusCsv(playfield.chronicle), containing("\n1,7,37,3,0,3,2,2.14,0,7,0,0,0,0,Wall dodger,6,7,"));
}

TEST_CASE("a chronicle that is wrong is refused with its line and cause") {
    const auto [good, bad, cause] = GENERATE(table<std::string, std::string, std::string>(
        {{"interval = 1", "interval = 3", "power of two"},
         {"2 1 1 1 181", "2 2 1 1 181", "the ancestor"},
         {"2 1 1 1 181", "2 1 1 1 360", "the hue"},
         {"2 1 1 1 181", "5 1 1 1 181", "the number 2"},
         {"not1=not,nose", "not1=not,ear", "ear"},
         {"not1=not,nose", "not1=knot,nose", "knot"},
         {"not1= turn", "not2= turn", "no part \"not2\""},
         {"170 | Wall dodger |", "170 | Wall dodger | gone", "no design \"gone\""},
         {"1 8 37 3", "2 8 37 3", "before the playfield's tick"},
         {"1 8 37 3", "1 8 37 10", "births"},
         {"1:6 2:1", "1:6 4:1", "a species must"},
         {"1:6 2:1", "1:6 2:1+1", "kin"}}));
    std::string text = documentedChronicle();
    const std::size_t at = text.find(good);
    text.replace(at, good.size(), bad);
    const auto line = 1 + std::ranges::count(text.substr(0, at), '\n');
    CHECK_THROWS_WITH(parsePlayfield(text, "bad.pf"),
                      containing("bad.pf:" + std::to_string(line) + ":") && containing(cause));
}

TEST_CASE("any name of a design survives in a saved chronicle, and is no formula in CSV") {
    Playfield playfield = chronicledSoup();
    Circuit circuit = playfield.designs[0].design->circuit();
    circuit.name = "=1+1, \"a\"|''';@b\n" + std::string(200, 'x');
    substituteDesign(playfield, 0, makeDesign(circuit));
    const std::string text = fileText(afterChronicledTicks(playfield, 100));
    const Playfield read = parsePlayfield(text, "names.pf");
    CHECK(fileText(read) == text);
    CHECK_THAT(censusCsv(read.chronicle), containing(",\"'=1+1, \"\"a\"\" ';'@b xx"));
}

TEST_CASE("the bands of a Muller plot nest, and fill it") {
    const Chronicle chronicle = chronicleUpToNow(agedSoup());
    const MullerLayout layout(chronicle, 100);
    CHECK(layout.ticks().front() == 0);
    CHECK(layout.ticks().back() == 2300);
    CHECK(layout.bandAt(0, 0.5) == layout.bands().data());
    const FamilyTree& tree = chronicle.tree();
    for (const double tick : {400.0, 2222.0, 2300.0}) {
        CHECK(std::abs(layout.spanAt(layout.bands()[0], tick).high - 1) < 1e-9);
        for (const MullerLayout::Band& band : layout.bands()) {
            auto ancestor = tree.ancestorOf(tree.find(band.record->origin()).value_or(0));
            while (ancestor && layout.find(tree.origin(*ancestor)) == nullptr) ancestor = tree.ancestorOf(*ancestor);
            const MullerLayout::Span inner = layout.spanAt(band, tick);
            if (!ancestor || inner.low == inner.high) continue;
            const MullerLayout::Span outer = layout.spanAt(*layout.find(tree.origin(*ancestor)), tick);
            REQUIRE(outer.low <= inner.low + 1e-9);
            REQUIRE(inner.high <= outer.high + 1e-9);
        }
    }
}

}  // namespace robugs::test
