#include <map>

#include "core/files/files.h"
#include "tests/support/catch.h"
#include "tests/support/plain_circuit.h"
#include "tests/support/random_worlds.h"

namespace robugs::test {

namespace {

Species speciesOfParts(const std::string& parts) {
    return Design(parseCircuit("robug = 1\n[parts]\n" + parts, "species.rb")).species();
}

/// The same but for one part's facing or first wire.
Circuit nearMiss(Dice& dice, Circuit circuit) {
    const auto pick = [&] { return std::next(circuit.parts.begin(), dice.below(std::ssize(circuit.parts))); };
    Part& part = pick()->second;
    const auto& [name, source] = *pick();
    if (info(part.kind).inputs > 0 && info(source.kind).hasOutput())
        part.setInput(0, name);
    else
        part.facing = turned(part.facing, 1);
    return circuit;
}

}  // namespace

TEST_CASE("Species ignores names, labels, places, undirected rotation and the order of inputs", "[species]") {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        INFO("seed " << seed);
        Dice dice(seed);
        const Circuit circuit = randomCircuit(dice);
        REQUIRE(Design(circuit).species() == Design(randomTwin(dice, circuit)).species());
    }
}

TEST_CASE("Species divides circuits just as naive colour refinement does", "[species]") {
    Dice dice(1);
    std::vector<Circuit> circuits;
    for (int i = 0; i < 600; ++i) {
        circuits.push_back(randomCircuit(dice, dice.between(1, i % 3 == 0 ? 40 : 5)));
        circuits.push_back(nearMiss(dice, circuits.back()));
    }
    std::vector<const Circuit*> pointers;
    pointers.reserve(circuits.size());
    for (const Circuit& circuit : circuits) pointers.push_back(&circuit);
    const std::vector<int> plain = plainSpecies(pointers);

    std::map<int, Species> speciesByPlain;
    std::map<Species, int> plainBySpecies;
    for (std::size_t i = 0; i < circuits.size(); ++i) {
        INFO(fileText(circuits[i]));
        const Species species = Design(circuits[i]).species();
        REQUIRE(speciesByPlain.emplace(plain[i], species).first->second == species);
        REQUIRE(plainBySpecies.emplace(species, plain[i]).first->second == plain[i]);
    }
}

TEST_CASE("Species counts loose parts, facings and who shares an output", "[species]") {
    const std::string gunner = "a = {kind='on'}\nb = {kind='on'}\ng = {kind='gun', in=['a']}\n";
    CHECK(speciesOfParts(gunner) != speciesOfParts(gunner + "loose = {kind='and'}"));
    CHECK(speciesOfParts("g = {kind='gun'}") != speciesOfParts("g = {kind='gun', facing='back'}"));
    CHECK(speciesOfParts(gunner + "h = {kind='gun', in=['a']}") !=
          speciesOfParts(gunner + "h = {kind='gun', in=['b']}"));
}

TEST_CASE("Species sees a difference in the middle of a long chain", "[species]") {
    const auto chain = [](int odd) {
        Circuit circuit;
        for (int i = 0; i < 600; ++i) {
            Part& part = circuit.parts[std::to_string(i)];
            part.kind = i == odd ? PartKind::Toggle : PartKind::Delay;
            if (i > 0) part.setInput(0, std::to_string(i - 1));
        }
        return Design(circuit).species();
    };
    CHECK(chain(299) != chain(300));
}

}  // namespace robugs::test
