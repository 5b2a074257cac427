#include "core/formats/format_version.h"

#include <algorithm>

#include "core/rules/counters.h"
#include "core/world/options.h"

namespace robugs::files {
namespace {

// What version 1 has. These never change, so whatever joins a table later is newer by itself.
constexpr PartKind kLastFirstPart = PartKind::CallC;
constexpr std::size_t kFirstCounters = 8;
// clang-format off
constexpr std::array<std::string_view, 29> kFirstOptions{
    "edges", "slow_turns", "death", "missile_speed", "missile_range", "radar_range", "radar_through_walls", "births",
    "random_birth_heading", "max_robugs", "starve_after", "food_growth", "mutation", "mutant_max_parts", "upkeep",
    "kills_feed", "kills_per_child", "armed_graze", "one_step", "reload_time", "accuracy_falloff", "exposure",
    "heal_every", "last_team_wins", "time_limit", "two_rounds", "hill_interval", "fame_to_win", "supply_limit"};
// clang-format on

bool isNewerKind(PartKind kind) {
    return kind > kLastFirstPart && kind != PartKind::Chip;
}

bool hasNewerBoard(const Circuit& circuit) {
    const auto isNewer = [](const auto& entry) {
        return isNewerKind(entry.second.kind) || !entry.second.isPlain() || entry.second.linked != 0;
    };
    return std::ranges::any_of(circuit.parts, isNewer) || std::ranges::any_of(circuit.notes, &Note::isFrame) ||
           !circuit.states.empty();
}

bool isNewerCircuit(const Circuit& circuit) {
    return hasNewerBoard(circuit) ||
           std::ranges::any_of(circuit.chips, [](const auto& chip) { return hasNewerBoard(*chip.second); });
}

bool hasNewerOption(const Rules& rules) {
    return std::ranges::any_of(allOptions(), [&](const OptionInfo& option) {
        return option.get(rules) != option.get(Rules()) && std::ranges::count(kFirstOptions, option.key) == 0;
    });
}

bool hasNewerCounter(const Robug& robug) {
    return std::ranges::any_of(std::span(kCounters).subspan(kFirstCounters),
                               [&](const CounterInfo& counter) { return counter.get(robug) != 0; });
}

// A mutant is written from its graph, and has no circuit until one is asked for.
bool hasNewerSpecies(const FamilyTree& tree) {
    for (std::size_t place = 0; place < tree.size(); ++place) {
        const SpeciesRecord& record = tree[place];
        if (!record.parentDesign && isNewerCircuit(record.design->circuit())) return true;
        for (const DesignPtr& design : {record.design, record.parentDesign})
            if (design && std::ranges::any_of(design->graph().nodes, isNewerKind, &Graph::Node::kind)) return true;
    }
    return false;
}

}  // namespace

int formatVersionOf(const Circuit& circuit) {
    return isNewerCircuit(circuit) ? 2 : 1;
}

int formatVersionOf(const Playfield& playfield) {
    const auto hasNewerDesign = [](const KeyedDesign& keyed) { return isNewerCircuit(keyed.design->circuit()); };
    const bool isNewer =
        playfield.challenge || playfield.experiment || playfield.optionLog != OptionLog() || playfield.wantsFreshSeed ||
        hasNewerOption(playfield.rules) || playfield.arena.ground.hasSoil() ||
        playfield.marks.anyIn(playfield.map.bounds()) || std::ranges::any_of(playfield.designs, hasNewerDesign) ||
        std::ranges::any_of(playfield.robugs, hasNewerCounter) || hasNewerSpecies(playfield.chronicle.tree());
    return isNewer ? 2 : 1;
}

}  // namespace robugs::files
