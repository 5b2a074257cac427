#include "core/logic/traits.h"

namespace robugs {

TraitSet traitsOf(const Design& design) {
    const Behaviour& behaviour = behaviourOf(design);
    TraitSet traits;
    for (std::size_t i = 0; i < kTraits.size(); ++i) traits[i] = kTraits[i].holds(behaviour);
    return traits;
}

}  // namespace robugs
