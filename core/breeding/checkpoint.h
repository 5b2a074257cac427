#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "core/breeding/island.h"
#include "core/breeding/settings.h"

namespace robugs::breeding {

/// All that a search needs to go on. Its dice come from the seed and the number of the generation.
struct SearchState {
    BreedStatus status;
    std::array<Island, 2> islands;
    TriedLately tried;
    // Where chance plays a part: which lot of fresh seeds is in use, and since when.
    std::uint64_t lot = 0;
    std::uint64_t generationsOnLot = 0;
    /// A checkpoint has only the members' designs and fitness. The rest comes back by running them again.
    bool lacksExperience = false;
};

/// `world` is a hash of whatever else the search depends on.
std::string checkpointText(const SearchState& state, const BreedSettings& settings, std::uint64_t world);

/// Throws FileError. A champion that is not bred comes back null.
SearchState parseCheckpoint(std::string bytes, const std::string& fileName, const BreedSettings& settings,
                            std::uint64_t world);

}  // namespace robugs::breeding
