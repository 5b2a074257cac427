#include <algorithm>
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

// The hash as it is defined, which digests and files hold: in every round, each class is split by what its parts heard
// from the neighbours that last changed colour, and its largest piece keeps the colour.
Species definedSpecies(const std::vector<Graph::Node>& nodes) {
    std::vector<std::uint64_t> own;
    for (const Graph::Node& node : nodes)
        own.push_back(hashed(hashed(info(node.kind).word), static_cast<std::uint64_t>(node.facing)));
    std::vector<std::uint64_t> colours(nodes.size());
    std::vector<std::uint64_t> heard = own;
    const auto forEachWire = [&](const auto& use) {
        for (std::size_t reader = 0; reader < nodes.size(); ++reader)
            for (const int source : nodes[reader].inputs)
                if (source != Graph::kNone) use(source, reader);
    };
    for (std::uint64_t round = 1; std::ranges::count(heard, 0U) < std::ssize(heard); ++round) {
        const std::vector<std::uint64_t> before = colours;
        for (std::size_t i = 0; i < nodes.size(); ++i) colours[i] = hashed(hashed(before[i], round), heard[i]);
        std::map<std::uint64_t, std::pair<std::ptrdiff_t, std::uint64_t>> largest;
        for (std::size_t i = 0; i < nodes.size(); ++i)
            largest[before[i]] = std::max(largest[before[i]], {std::ranges::count(colours, colours[i]), colours[i]});
        for (std::size_t i = 0; i < nodes.size(); ++i)
            if (colours[i] == largest[before[i]].second) colours[i] = before[i];
        std::ranges::fill(heard, 0);
        forEachWire([&](int source, std::size_t reader) {
            if (round == 1 || colours[reader] != before[reader]) heard[source] += hashed(colours[reader], 1);
            if (round == 1 || colours[source] != before[source]) heard[reader] += hashed(colours[source], 2);
        });
    }
    forEachWire([&](int source, std::size_t reader) { heard[reader] += hashed(colours[source], 3); });
    Species hash = 0;
    for (std::size_t i = 0; i < nodes.size(); ++i) hash += hashed(hashed(colours[i], own[i]), heard[i]);
    return hash;
}

}  // namespace

TEST_CASE("Species is the defined hash, for small circuits and large", "[species]") {
    for (int seed = 0; seed < 400; ++seed) {
        INFO("seed " << seed);
        Dice dice(seed);
        Circuit circuit = randomCircuit(dice, seed % 80);
        // With few kinds, classes are large and take many rounds to split.
        for (auto& [name, part] : circuit.parts)
            if (seed / 80 % 2 == 1 && info(part.kind).hasOutput()) part.kind = PartKind::And;
        const Design design(circuit);
        REQUIRE(design.species() == definedSpecies(design.graph().nodes));
    }
}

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
