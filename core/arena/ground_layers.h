#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "core/arena/ground.h"

namespace robugs {

/// One row of the table of what lies under the cells, which the files and the digest read. All else handles a Plot
/// whole. A value of 0 is bare ground.
struct GroundLayer {
    std::string_view key;    ///< of its block in a file
    std::string_view marks;  ///< the character for each value
    std::string_view legend;
    int digestShift;  ///< its place in the number that stands for a plot
    std::size_t (*get)(Plot);
    Plot (*with)(Plot, std::size_t);
};

inline constexpr std::array<GroundLayer, 3> kGroundLayers{{
    {"terrain", ".=,%TB", ". open, = road, a comma grass, % bushes, T forest, B building", 4,
     [](Plot plot) { return static_cast<std::size_t>(plot.terrain); },
     [](Plot plot, std::size_t mark) {
         plot.terrain = static_cast<Terrain>(mark);
         return plot;
     }},
    {"zones", ".Hgrby", ". none, H hill, and g r b y tribute to a team", 0,
     [](Plot plot) { return static_cast<std::size_t>(plot.zone); },
     [](Plot plot, std::size_t mark) {
         plot.zone = static_cast<Zone>(mark);
         return plot;
     }},
    {"fertile", ".f1234", ". barren, f fertile, and 1 2 3 4 pasture of spring, summer, autumn, winter", 8,
     [](Plot plot) { return static_cast<std::size_t>(plot.soil); },
     [](Plot plot, std::size_t mark) {
         plot.soil = static_cast<Soil>(mark);
         return plot;
     }},
}};

static_assert(
    [] {
        Plot plot;
        [[maybe_unused]] auto& [terrain, zone, soil] = plot;
        return true;
    }(),
    "this stops compiling when Plot gains a field, which then needs its row above");

}  // namespace robugs
