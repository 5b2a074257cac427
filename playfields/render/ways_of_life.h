#pragma once

#include <array>
#include <string_view>

#include "core/logic/traits.h"
#include "playfields/render/rgb.h"

namespace robugs {

/// Every robug has just one. Each has its row below, in this order.
enum class WayOfLife : std::uint8_t { Blind, Grazer, Shooter, Hunter };

struct WayOfLifeInfo {
    std::string_view title;
    Rgb colour;
};

inline constexpr std::array kWaysOfLife{
    WayOfLifeInfo{phrase("Others"), 0xFFA9B1C2}, WayOfLifeInfo{phrase("Sighted grazers"), 0xFF2FBF9B},
    WayOfLifeInfo{phrase("Blind shooters"), 0xFFB06BE0}, WayOfLifeInfo{phrase("Sighted hunters"), 0xFFE8364A}};

inline WayOfLife wayOfLifeOf(const Design& design) {
    if (hasTrait(design, Trait::Shoots))
        return hasTrait(design, Trait::UsesEnemyRadar) ? WayOfLife::Hunter : WayOfLife::Shooter;
    return hasTrait(design, Trait::SightedGrazer) ? WayOfLife::Grazer : WayOfLife::Blind;
}

}  // namespace robugs
