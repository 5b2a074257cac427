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

/// With every cost and share of energy in force. Where robugs starved, they now live, split and die by energy at about
/// the same rate; elsewhere they have enough to last, and do just what they did.
Playfield withEnergy(Playfield playfield);
/// Every robug also reads two cells, and lays or erases a mark that fades. They go just where they went.
Playfield withMarks(Playfield playfield);

}  // namespace robugs::bench
