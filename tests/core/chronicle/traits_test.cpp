#include "core/logic/traits.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "core/circuit/mutation.h"
#include "core/files/files.h"
#include "tests/support/catch.h"
#include "tests/support/plain_circuit.h"
#include "tests/support/random_worlds.h"

namespace robugs::test {
namespace {

DesignPtr withEyes(const std::string& parts) {
    return makeDesign(parseCircuit(
        "robug = 1\n[parts]\neye = {kind='food_radar'}\nfoe = {kind='enemy_radar'}\nnose = {kind='bumper'}\n"
        "coin = {kind='random'}\non = {kind='on'}\n" +
            parts,
        "traits"));
}

std::string traitKeys(const std::string& parts) {
    const TraitSet traits = traitsOf(*withEyes(parts));
    std::vector<std::string_view> keys;
    for (std::size_t i = 0; i < kTraits.size(); ++i)
        if (traits[i]) keys.push_back(kTraits[i].key);
    return fmt::format("{}", fmt::join(keys, " "));
}

std::string motorOn(const std::string& gate) {
    return "motor = {kind='thruster', in=['x']}\nx = " + gate + "\n";
}

std::uint64_t signatureWith(const std::string& parts) {
    return behaviourOf(*withEyes(parts)).signature;
}

// What the plain model does in a life of seeded senses, and a coin that always lands one way.
std::vector<std::map<std::pair<PartKind, int>, int>> plainLife(const Design& design, std::uint64_t seed) {
    const PlainCircuit circuit(design.circuit());
    std::vector<bool> memory(circuit.parts().size());
    std::vector<std::map<std::pair<PartKind, int>, int>> life(12);
    for (auto& acts : life) {
        seed = hashed(seed, 1);
        const auto outputs = circuit.think(memory, [&](const Part& part, int /*k*/) {
            const int facing = info(part.kind).directed ? static_cast<int>(part.facing) : 0;
            return hashed(hashed(seed, static_cast<int>(part.kind)), facing) % 2 == 1;
        });
        int turns = 0;
        for (std::size_t i = 0; i < outputs.size(); ++i) {
            const Part& part = circuit.parts()[i];
            if (!outputs[i] || info(part.kind).role != PartRole::Effector) continue;
            if (part.kind == PartKind::RotateLeft || part.kind == PartKind::RotateRight) {
                turns += part.kind == PartKind::RotateLeft ? 3 : 1;
            } else {
                acts[{part.kind, info(part.kind).directed ? static_cast<int>(part.facing) : 0}] = 1;
            }
        }
        for (const int way : {0, 1})
            if (acts.contains({PartKind::Thruster, way}) && acts.erase({PartKind::Thruster, way + 2}) != 0)
                acts.erase({PartKind::Thruster, way});
        for (const auto& [pen, rubber] :
             {std::pair(PartKind::MarkA, PartKind::EraseA), {PartKind::MarkB, PartKind::EraseB}})
            if (acts.contains({pen, 0}) && acts.erase({rubber, 0}) != 0) acts.erase({pen, 0});
        acts[{PartKind::RotateRight, 0}] = turns % 4;
    }
    return life;
}

}  // namespace

TEST_CASE("a trait needs a part that can make a difference", "[traits]") {
    CHECK(traitKeys("").empty());
    CHECK(traitKeys(motorOn("{kind='not', in=['eye']}")) == "steers_by_food_radar sighted_grazer");
    CHECK(traitKeys(motorOn("{kind='xor', in=['eye','eye']}")).empty());
    CHECK(traitKeys(motorOn("{kind='and', in=['eye']}")).empty());
    CHECK(traitKeys(motorOn("{kind='or', in=['nose','y']}\ny = {kind='and', in=['nose','eye']}")).empty());
    CHECK(traitKeys(motorOn("{kind='and', in=['eye','y']}\ny = {kind='toggle'}")).empty());
    CHECK(traitKeys(motorOn("{kind='not', in=['eye']}\nback = {kind='thruster', facing='back', in=['x']}")).empty());
    CHECK(traitKeys(motorOn("{kind='and', in=['coin','foe']}")) == "uses_enemy_radar uses_chance");
    CHECK(traitKeys(motorOn("{kind='delay', in=['eye']}")) == "steers_by_food_radar has_memory sighted_grazer");
    CHECK(traitKeys(motorOn("{kind='or', in=['nose','x']}")) == "has_memory");
    CHECK(traitKeys(motorOn("{kind='toggle', in=['on']}")) == "has_memory");
    CHECK(traitKeys(motorOn("{kind='delay', in=['on']}")).empty());

    CHECK(traitKeys("gun = {kind='gun'}") == "armed");
    CHECK(traitKeys("gun = {kind='gun', in=['eye']}") == "armed shoots");
    CHECK(traitKeys("gun = {kind='gun', in=['on']}\n" + motorOn("{kind='not', in=['foe']}")) ==
          "uses_enemy_radar armed shoots sighted_hunter");
    CHECK(traitKeys("gun = {kind='gun', in=['d']}\nd = {kind='delay', in=['foe']}") ==
          "uses_enemy_radar armed shoots aims has_memory sighted_hunter");
    CHECK(traitKeys("gun = {kind='gun'}\n" + motorOn("{kind='or', in=['eye','foe']}")) ==
          "steers_by_food_radar uses_enemy_radar armed");

    CHECK(traitKeys("belly = {kind='hungry'}\npen = {kind='mark_a'}\nspot = {kind='on_mark_a'}").empty());
    CHECK(traitKeys("belly = {kind='hungry'}\npen = {kind='mark_b', in=['belly']}") == "uses_hunger lays_marks");
    CHECK(traitKeys("pen = {kind='mark_a', in=['eye']}\nrubber = {kind='erase_a', in=['eye']}").empty());
    CHECK(traitKeys(motorOn("{kind='mark_sensor_b'}")) == "reads_marks");
}

TEST_CASE("designs that behave alike share a signature", "[traits]") {
    const auto motor = [](const std::string& gate) { return signatureWith(motorOn(gate)); };
    CHECK(motor("{kind='not', in=['eye']}") ==
          motor("{kind='xor', in=['on','eye']}\njunk = {kind='toggle', in=['foe']}"));
    CHECK(motor("{kind='not', in=['eye']}") != motor("{kind='not', in=['nose']}"));
    CHECK(motor("{kind='not', in=['eye']}") != motor("{kind='not', in=['e']}\ne = {kind='food_radar', facing='left'}"));
    CHECK(motor("{kind='not', in=['coin']}") == motor("{kind='xor', in=['coin','c']}\nc = {kind='random'}"));
    CHECK(motor("{kind='not', in=['coin']}") != motor("{kind='and', in=['coin','c']}\nc = {kind='random'}"));
    CHECK(motor("{kind='toggle', in=['on']}") == motor("{kind='delay', in=['n']}\nn = {kind='not', in=['x']}"));
    CHECK(motor("{kind='delay', in=['on']}") != motor("{kind='on'}"));
}

TEST_CASE("a design too large to try is judged by its wires", "[traits]") {
    const auto chain = [](const std::string& source, const std::string& more) {
        std::string parts = motorOn("{kind='delay', in=['d3000']}") + more;
        for (int i = 1; i <= 3000; ++i)
            parts += fmt::format("d{} = {{kind='delay', in=['{}']}}\n", i, i == 1 ? source : fmt::format("d{}", i - 1));
        return parts;
    };
    CHECK_FALSE(behaviourOf(*withEyes(chain("eye", ""))).isExact);
    CHECK(traitKeys(chain("eye", "")) == "steers_by_food_radar has_memory sighted_grazer");
    CHECK(signatureWith(chain("eye", "")) == signatureWith(chain("eye", "a = {kind='toggle', in=['foe']}\n")));
    CHECK(signatureWith(chain("eye", "")) != signatureWith(chain("nose", "")));
}

TEST_CASE("a mutation that keeps the signature changes no act of the plain model", "[traits]") {
    Dice dice(14);
    int silent = 0;
    for (int i = 0; i < 500; ++i) {
        const DesignPtr parent = makeDesign(makeDesign(randomCircuit(dice, dice.between(4, 40)))->genome(), "");
        Genome genome = parent->genome();
        if (behaviourOf(*parent).usesChance || !mutate(genome, dice, {.maxParts = 50})) continue;
        const DesignPtr child = makeDesign(std::move(genome), "");
        if (behaviourOf(*child).signature != behaviourOf(*parent).signature) continue;
        ++silent;
        for (int life = 0; life < 3; ++life) {
            const std::uint64_t seed = dice.next();
            REQUIRE((plainLife(*parent, seed) == plainLife(*child, seed)));
        }
    }
    CHECK(silent > 100);
}

}  // namespace robugs::test
