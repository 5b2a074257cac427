#include "core/world/presets.h"

#include <algorithm>
#include <array>

#include "core/base/phrases.h"

namespace robugs {
namespace {

Rules firstGameRules(std::int64_t /*cells*/) {
    return {};
}

Rules livingRules(std::int64_t cells) {
    // A try in each cell every 2,000 ticks feeds about one robug to twenty cells.
    return {.edges = Edges::Wrap,
            .maxRobugs = static_cast<int>(std::clamp<std::int64_t>(cells / 4, 1024, kMaxRobugs)),
            .starveAfter = 100,
            .foodGrowthThousandths = static_cast<int>(std::max<std::int64_t>(cells / 2, 100))};
}

Rules evolvingRules(std::int64_t cells) {
    Rules rules = livingRules(cells);
    // Otherwise one mutant with a gun can empty a small world.
    rules.death = Death::None;
    rules.mutationThousandths = 100;
    rules.upkeepThousandths = 5;
    return rules;
}

constexpr std::array<Preset, 3> kPresetTable{{
    {"1992", phrase("The first game: nobody starves, and there is only the food that you draw."), firstGameRules},
    {phrase("Living world"), phrase("Food grows and the hungry starve, so populations rise and fall by themselves."),
     livingRules},
    {phrase("Evolving world"),
     phrase(
         "A living world in which one child in ten is a mutant, and every part costs a little. Missiles do no harm."),
     evolvingRules},
}};

}  // namespace

std::span<const Preset> allPresets() {
    return kPresetTable;
}

}  // namespace robugs
