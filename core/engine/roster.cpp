#include "core/engine/roster.h"

#include <algorithm>

#include "core/arena/formulas.h"
#include "core/base/words.h"
#include "core/rules/heredity.h"

namespace robugs::engine {

std::uint32_t Roster::numberOf(Species species) {
    return speciesNumbers_.add(species, static_cast<std::uint32_t>(speciesNumbers_.size()));
}

DesignIndex Roster::add(KeyedDesign design) {
    static constexpr std::uint32_t kIdle = 0;
    const auto& brain = design.design->compiled<logic::Brain>();
    minds_.push_back({.glances = static_cast<std::uint16_t>(brain.program.quickInputs & logic::kGlances),
                      .hasDeedTable = !brain.deedTable.empty(),
                      .inputMask = brain.inputMask,
                      .table = brain.table.empty() ? &kIdle : brain.table.data(),
                      .brain = &brain});
    traits_.push_back({.speciesNumber = numberOf(design.design->species()),
                       .parts = static_cast<std::uint32_t>(design.design->partCount())});
    if (brain.table.empty()) {
        traits_.back().lanes = static_cast<std::int32_t>(lanes_.size());
        lanes_.emplace_back(brain.program);
    }
    if (const std::string_view key = design.key; key.starts_with(kMutantKeyStem))
        greatestMutantKey_ = std::max(greatestMutantKey_, parseWhole(key.substr(kMutantKeyStem.size())).value_or(0));
    designs_.push_back(std::move(design));
    return static_cast<DesignIndex>(designs_.size() - 1);
}

DesignIndex Roster::addMutant(DesignPtr design, DesignIndex parent, RobugId child) {
    std::string key = std::string(kMutantKeyStem) + std::to_string(child);
    if (child <= greatestMutantKey_) key = unusedKey(designs_, key);
    const DesignIndex added = add({std::move(key), std::move(design), true, designs_[parent].chassis});
    outfit(added, traits_[parent].chassis, minds_[parent].beamLength(), minds_[parent].range, minds_[parent].pace);
    return added;
}

void Roster::outfit(DesignIndex design, std::int32_t chassis, int view, int range, int pace) {
    Mind& mind = minds_[design];
    const logic::Brain& brain = *mind.brain;
    const bool asksForMore = brain.table.empty() || !brain.farSenses().empty();
    mind.view = static_cast<std::uint16_t>(view | (asksForMore ? Mind::kAsksForMore : 0));
    mind.range = static_cast<std::uint16_t>(range);
    mind.pace = static_cast<std::uint8_t>(pace);
    traits_[design].chassis = chassis;
    traits_[design].needs =
        brain.needs | need::when(view > kGlanceCells, need::kLongBeams) | need::when(pace < kFullPace, need::kStrain);
}

void Roster::outfit(const Arena& arena, const Rules& rules) {
    for (DesignIndex design = 0; design < designs_.size(); ++design) {
        const Chassis* chassis = arena.findChassis(designs_[design].chassis);
        outfit(design, chassis == nullptr ? Traits::kNone : static_cast<std::int32_t>(chassis - arena.chassis.data()),
               radarRange(chassis, rules), weaponRange(chassis, rules), orPlain(chassis).pace);
    }
}

void Roster::keepOnly(std::span<const DesignIndex> kept) {
    const auto thin = [kept]<class List>(List& list) {
        List fewer;
        fewer.reserve(list.size());
        for (const DesignIndex design : kept) fewer.push_back(std::move(list[design]));
        list = std::move(fewer);
    };
    thin(designs_);
    thin(minds_);
    thin(traits_);
    speciesNumbers_ = HashIndex(speciesNumbers_.size());
    placesInTree_.clear();
    std::vector<logic::Lanes> lanes;
    for (DesignIndex design = 0; design < designs_.size(); ++design) {
        Traits& traits = traits_[design];
        traits.speciesNumber = numberOf(designs_[design].design->species());
        if (traits.lanes == Traits::kNone) continue;
        lanes.push_back(std::move(lanes_[traits.lanes]));
        traits.lanes = static_cast<std::int32_t>(lanes.size() - 1);
    }
    lanes_ = std::move(lanes);
}

std::uint32_t Roster::store(DesignIndex design, const Memory& memory) {
    if (const std::int32_t lanes = traits_[design].lanes; lanes != Traits::kNone) return lanes_[lanes].acquire(memory);
    return static_cast<std::uint32_t>(memory.word(0) & ((1U << minds_[design].brain->program.nextMemory.size()) - 1));
}

}  // namespace robugs::engine
