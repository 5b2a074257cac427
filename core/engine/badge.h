#pragma once

#include <cstdint>

#include "core/arena/ground.h"
#include "core/rules/robug.h"

namespace robugs::engine {

/// All that one robug can tell of another, in one word.
class Badge {
public:
    Badge() = default;
    /// `species` is a number that only one species has.
    Badge(RobugType type, bool isProtected, std::uint32_t species)
        : bits_(static_cast<std::uint32_t>(type) | (isProtected ? kProtected : 0) | species << kSpeciesShift) {}

    RobugType type() const { return static_cast<RobugType>(bits_ & kType); }
    bool isProtected() const { return (bits_ & kProtected) != 0; }
    /// These two are as the tick found the robug. It may be hidden from enemy radar.
    Terrain terrain() const { return static_cast<Terrain>((bits_ & kTerrain) >> kTerrainShift); }
    bool isHidden() const { return (bits_ & kHidden) != 0; }

    void setType(RobugType type) { bits_ = (bits_ & ~kType) | static_cast<std::uint32_t>(type); }
    /// It is no longer hidden.
    void standOn(Terrain terrain) {
        bits_ = (bits_ & ~(kHidden | kTerrain)) | static_cast<std::uint32_t>(terrain) << kTerrainShift;
    }
    void hideIf(bool isHidden) { bits_ |= isHidden ? kHidden : 0; }
    void setSpecies(std::uint32_t species) { bits_ = (bits_ & ~kSpecies) | species << kSpeciesShift; }

    bool takesForEnemy(Badge other) const {
        return type() == RobugType::Independent || ((bits_ ^ other.bits_) & (isTeam(type()) ? kType : kSpecies)) != 0;
    }

    // Its bits, for vectors of badges.
    static constexpr std::uint32_t kType = 7;
    static constexpr std::uint32_t kProtected = 8;
    static constexpr int kHiddenShift = 4;
    static constexpr std::uint32_t kHidden = 1 << kHiddenShift;
    static constexpr int kTerrainShift = 5;
    static constexpr std::uint32_t kTerrain = 7 << kTerrainShift;
    static_assert(kTerrains.size() <= 8);
    static constexpr int kSpeciesShift = 8;
    static constexpr std::uint32_t kSpecies = ~0U << kSpeciesShift;

private:
    std::uint32_t bits_ = 0;
};

}  // namespace robugs::engine
