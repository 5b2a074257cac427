#include "core/simplifier/simplify.h"

#include "core/board/chip_edits.h"
#include "core/board/layout.h"
#include "core/files/files.h"
#include "core/world/world.h"
#include "tests/support/catch.h"
#include "tests/support/difference.h"
#include "tests/support/random_worlds.h"

namespace robugs {
namespace {

Circuit simplifiedFrom(const std::string& parts, std::string* account = nullptr) {
    Circuit circuit = parseCircuit("robug = 1\n[parts]\n" + parts, "test.rb");
    const std::string said = simplify(circuit);
    if (account != nullptr) *account = said;
    return circuit;
}

/// Where nothing minds a robug's size or an idle gun, and all start newborn.
Playfield blindToSize(Playfield field) {
    Rules& rules = field.rules;
    rules.mutationThousandths = rules.upkeepThousandths = rules.partCostThousandths = 0;
    rules.supplyLimit = rules.hillInterval = rules.fameToWinThousandths = rules.timeLimit = 0;
    rules.armedGraze = true;
    rules.armedShareThousandths = 1000;
    for (Robug& robug : field.robugs) robug.memory = {};
    return field;
}

/// Some ticks later, with `field`'s own designs and no memory, so that only deeds can make a difference.
Playfield outcomeWith(const Playfield& field, const DesignPtr& first) {
    Playfield start = field;
    for (KeyedDesign& keyed : start.designs)
        if (keyed.design->species() == field.designs[0].design->species()) keyed.design = first;
    World world(start);
    for (int tick = 0; tick < 25; ++tick) world.step();
    Playfield end = world.snapshot();
    for (KeyedDesign& keyed : end.designs) keyed.design = field.designs[0].design;
    for (Robug& robug : end.robugs) {
        robug.memory = {};
        robug.condition.hitFrom = 0;  // noted only if it has the sensor, used or not
    }
    return end;
}

/// Few kinds of effector, so that many repeat or cancel one another.
Circuit crowdedWithEffectors(Dice& dice) {
    using enum PartKind;
    constexpr std::array kKinds{Thruster, Thruster, RotateLeft, RotateRight, MarkA, EraseA, EraseB, Gun};
    Circuit circuit = test::randomCircuit(dice, 10);
    std::vector<std::string> sources{"Nose", "Scent", "Hunger"};
    circuit.parts["Nose"] = {.kind = Bumper};
    circuit.parts["Scent"] = {.kind = OnMarkA};
    circuit.parts["Hunger"] = {.kind = Hungry};
    for (int i = 0; i < 10; ++i) {
        const PartKind kind = kKinds[dice.below(kKinds.size())];
        const Facing facing = info(kind).directed && dice.percent(50) ? Facing::Back : Facing::Front;
        circuit.parts["Deed" + std::to_string(i)] = {kind, facing, {sources[dice.below(sources.size())]}};
    }
    return circuit;
}

TEST_CASE("a world goes on just the same with a simplified circuit", "[simplify]") {
    std::size_t before = 0;
    std::size_t after = 0;
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        Playfield field = test::randomPlayfield(seed, {.designs = 2});
        substituteDesign(
            field, 0,
            makeDesign(seed % 4 == 0 ? crowdedWithEffectors(dice) : test::randomCircuit(dice, dice.between(5, 45))));
        if (seed % 3 == 1) field = test::asRandomArena(seed, std::move(field));
        if (seed % 3 == 2) field = test::asRandomLife(seed, std::move(field));
        field = blindToSize(std::move(field));
        const DesignPtr original = field.designs[0].design;
        Circuit circuit = original->circuit();
        simplify(circuit);
        const DesignPtr simple = makeDesign(circuit);
        if (simple->species() == field.designs[1].design->species()) continue;  // strangers would be kin
        REQUIRE(test::difference(outcomeWith(field, original), outcomeWith(field, simple)) == "");
        REQUIRE(simple->partCount() <= original->partCount());
        before += original->partCount();
        after += simple->partCount();
    }
    CHECK(after < before / 2);
}

TEST_CASE("a world goes on just the same when a circuit with chips is simplified", "[simplify]") {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        Circuit circuit = test::randomCircuit(dice, 25);
        layOut(circuit);
        for (int chip = 0; chip < 2; ++chip) {
            PartNames packed;
            for (const auto& [name, part] : circuit.parts)
                if (info(part.kind).role != PartRole::Pin && dice.percent(30)) packed.insert(name);
            if (!packed.empty()) packChip(circuit, packed, "box");
        }
        Playfield field = test::randomPlayfield(seed, {.designs = 1});
        substituteDesign(field, 0, makeDesign(circuit));
        field = blindToSize(std::move(field));
        simplify(circuit);
        REQUIRE(test::difference(outcomeWith(field, field.designs[0].design),
                                 outcomeWith(field, makeDesign(circuit))) == "");
        CHECK(parseCircuit(fileText(circuit), "simple.rb") == circuit);
    }
}

TEST_CASE("simplifying keeps the names, labels and places of what stays", "[simplify]") {
    std::string account;
    const Circuit simple = simplifiedFrom(R"(
go = { kind = "on", at = [0, 0] }
eye = { kind = "food_radar", facing = "right", label = "Eye", at = [0, 6] }
or = { kind = "or", in = ["go"], at = [6, 0] }
nand = { kind = "nand", in = ["or", "eye"], at = [12, 3] }
xor = { kind = "xor", in = ["nand"], at = [18, 3] }
xor2 = { kind = "xor", in = ["xor"], at = [24, 3] }
motor = { kind = "thruster", in = ["xor2"], at = [30, 9] }
gun = { kind = "gun", at = [30, 15] })",
                                          &account);
    REQUIRE(simple.parts.size() == 3);
    CHECK(simple.parts.at("eye").label == "Eye");
    CHECK(simple.parts.at("motor").at == Point{30, 9});
    CHECK(simple.parts.at("motor").input(0) == "not");
    CHECK_THAT(account, test::containing("from 8 parts to 3") && test::containing("no longer armed"));

    Circuit again = simple;
    CHECK(simplify(again) == "No simpler circuit was found.");
    CHECK(again == simple);
}

TEST_CASE("effectors that cancel go, and three turns become one", "[simplify]") {
    const Circuit simple = simplifiedFrom(R"(
nose = { kind = "bumper" }
lay = { kind = "mark_a", in = ["nose"] }
rub = { kind = "erase_a", in = ["nose"] }
other = { kind = "erase_b", in = ["nose"] }
a = { kind = "rotate_left", in = ["nose"] }
b = { kind = "rotate_left", in = ["nose"] }
c = { kind = "rotate_left", in = ["nose"] })");
    CHECK(simple.parts.size() == 3);
    CHECK(simple.parts.contains("other"));
    CHECK(simple.parts.contains("rotate_right"));
}

TEST_CASE("a cancelled simplification changes nothing", "[simplify]") {
    Dice dice(1);
    const Circuit original = test::randomCircuit(dice, 40);
    Circuit circuit = original;
    CHECK_THROWS_AS(simplify(circuit, [] { throw Cancelled(); }), Cancelled);
    CHECK(circuit == original);
}

}  // namespace
}  // namespace robugs
