#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/world/playfield.h"

// The worlds that the benchmark times. docs/speed.md describes them.

namespace robugs::bench {

enum class Workload : std::uint8_t { Classic, Zoo, Brain, Crowd, Wild, Sparse, Soup, Jungle, War };

inline constexpr std::array<std::string_view, 9> kWorkloadNames{"classic", "zoo",  "brain",  "crowd", "wild",
                                                                "sparse",  "soup", "jungle", "war"};

/// Made on first use, and kept.
const Playfield& workload(Workload which);

/// Classic's and crowd's kind of world, at any size.
Playfield fourSpeciesWorld(int side, int population);

}  // namespace robugs::bench
