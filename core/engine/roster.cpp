#include "core/engine/roster.h"

#include <algorithm>

#include "core/base/words.h"
#include "core/logic/brain.h"
#include "core/rules/heredity.h"

namespace robugs::engine {

DesignIndex Roster::add(KeyedDesign design) {
    const logic::Brain& brain = design.design->compiled<logic::Brain>();
    const Species species = design.design->species();

    Mind& mind = minds_.emplace_back();
    mind.inputMask = brain.inputMask;
    mind.senses = static_cast<logic::SenseBits>(brain.inputMask);
    if (brain.table.empty()) {
        mind.lanes = static_cast<std::uint32_t>(lanes_.size());
        lanes_.emplace_back(brain.program);
    } else {
        mind.table = brain.table.data();
    }
    const std::vector<Netlist::Node>& nodes = design.design->graph().nodes;
    mind.parts = nodes.size() & 0x3FFFFFFF;
    for (const Netlist::Node& node : nodes) {
        if (node.kind == PartKind::Gun) mind.isArmed = 1;
        if (node.kind == PartKind::HitSensor) mind.feelsHits = 1;
        hasArenaParts_ = hasArenaParts_ || isArenaPart(node.kind);
    }
    hasMutants_ = hasMutants_ || design.isMutant;
    if (design.key.starts_with(kMutantKeyStem))
        greatestMutantKey_ =
            std::max(greatestMutantKey_, parseWhole(design.key.substr(kMutantKeyStem.size())).value_or(0));
    const auto number = static_cast<std::uint32_t>(speciesNumbers_.size());
    mind.speciesTag = speciesNumbers_.try_emplace(species, number).first->second % occupant::kSpeciesTags;

    species_.push_back(species);
    designs_.push_back(std::move(design));
    return static_cast<DesignIndex>(designs_.size() - 1);
}

DesignIndex Roster::addMutant(DesignPtr design, DesignIndex parent, RobugId child) {
    std::string key = std::string(kMutantKeyStem) + std::to_string(child);
    if (child <= greatestMutantKey_) key = unusedKey(designs_, key);
    return add({std::move(key), std::move(design), true, designs_[parent].chassis});
}

void Roster::keepOnly(std::vector<Kept> kept) {
    Roster fewer;
    for (Kept& entry : kept) {
        KeyedDesign design = designs_[entry.index];
        design.key = std::move(entry.key);
        fewer.add(std::move(design));
        const Mind& old = minds_[entry.index];
        if (old.table == nullptr) fewer.lanes_.back() = std::move(lanes_[old.lanes]);
    }
    *this = std::move(fewer);
}

std::uint32_t Roster::store(DesignIndex design, const Memory& memory) {
    const Mind& mind = minds_[design];
    if (mind.table == nullptr) return lanes_[mind.lanes].acquire(memory);
    return static_cast<std::uint32_t>(memory.word(0) & mind.inputMask >> logic::Brain::kMemoryShift);
}

void Roster::release(DesignIndex design, std::uint32_t stored) {
    const Mind& mind = minds_[design];
    if (mind.table == nullptr) lanes_[mind.lanes].release(stored);
}

}  // namespace robugs::engine
