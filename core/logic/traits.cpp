#include "core/logic/traits.h"

namespace robugs {
namespace {

TraitSet traitsIn(const Behaviour& behaviour) {
    TraitSet traits;
    for (std::size_t i = 0; i < kTraits.size(); ++i) traits[i] = kTraits[i].holds(behaviour);
    return traits;
}

}  // namespace

TraitSet traitsOf(const Design& design) {
    return traitsIn(behaviourOf(design));
}

TraitSet possibleTraits(const Design& design) {
    Behaviour most;
    for (const Graph::Node& node : design.graph().nodes) most.parts.set(static_cast<std::size_t>(node.kind));
    most.effectors = most.senses = most.steering = most.parts;
    if (most.parts[static_cast<std::size_t>(PartKind::Gun)]) most.aiming = most.parts;
    most.usesChance = most.parts[static_cast<std::size_t>(PartKind::Random)];
    most.hasMemory = !design.graph().remembered.empty();
    return traitsIn(most);
}

}  // namespace robugs
