#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "core/base/geometry.h"
#include "core/base/phrases.h"

namespace robugs {

enum class Terrain : std::uint8_t { Open, Road, Grass, Bushes, Forest, Building };
/// The tribute zones are in the order of kTeams.
enum class Zone : std::uint8_t { None, Hill, GreenTribute, RedTribute, BlueTribute, YellowTribute };

/// Once any ground is fertile or a pasture, food grows on no other. A pasture bears only around its season.
enum class Soil : std::uint8_t { Plain, Fertile, Spring, Summer, Autumn, Winter };

struct TerrainInfo {
    Terrain terrain;
    std::string_view title;
    int moveCost;
    int defence;
    int coverPercent;  ///< the chance that radar misses a robug here
};

/// In the order of Terrain.
inline constexpr std::array<TerrainInfo, 6> kTerrains{{{Terrain::Open, phrase("Open ground"), 1, 0, 0},
                                                       {Terrain::Road, phrase("Road"), 1, 0, 0},
                                                       {Terrain::Grass, phrase("Grass"), 1, 0, 20},
                                                       {Terrain::Bushes, phrase("Bushes"), 3, 5, 60},
                                                       {Terrain::Forest, phrase("Forest"), 4, 10, 80},
                                                       {Terrain::Building, phrase("Building"), 1, 10, 70}}};

constexpr const TerrainInfo& info(Terrain terrain) {
    return kTerrains[static_cast<std::size_t>(terrain)];
}

/// What lies under one cell, whatever wall, food or robug is on it.
struct Plot {
    Terrain terrain : 4 = Terrain::Open;
    Zone zone : 4 = Zone::None;
    Soil soil = Soil::Plain;

    friend bool operator==(Plot, Plot) = default;
};

/// The terrain, zones and soil of a playfield. It has no size: whatever was never painted is open ground. Copies share
/// their rows, so they cost nothing. GroundPainter makes a changed one.
class Ground {
public:
    /// `p` may be anywhere.
    Plot at(Point p) const {
        const std::span<const Plot> plots = row(p.y);
        return static_cast<std::size_t>(p.x) < plots.size() ? plots[p.x] : Plot();
    }
    /// From x = 0 to the last plot that is painted.
    std::span<const Plot> row(int y) const {
        if (!whole_ || static_cast<std::size_t>(y) >= whole_->rows.size() || !whole_->rows[y]) return {};
        return whole_->rows[y]->plots;
    }

    bool isBare() const { return !whole_; }
    bool hasTerrain() const { return whole_ && whole_->hasTerrain; }
    bool hasTribute() const { return whole_ && whole_->hasTribute; }
    bool hasSoil() const { return whole_ && whole_->hasSoil; }
    /// From 0 0 to just past all that is painted.
    Rect extent() const { return whole_ ? whole_->extent : Rect(); }
    /// The smallest rectangle that holds the hill. It has no width if there is none.
    Rect hill() const { return whole_ ? whole_->hill : Rect(); }

    friend bool operator==(const Ground& a, const Ground& b);

private:
    friend class GroundPainter;

    struct Row {
        std::vector<Plot> plots;
        bool hasTerrain = false;
        bool hasTribute = false;
        bool hasSoil = false;
        int hillLeft = 0;
        int hillRight = 0;
    };
    struct Whole {
        std::vector<std::shared_ptr<const Row>> rows;  ///< null where nothing is painted
        bool hasTerrain = false;
        bool hasTribute = false;
        bool hasSoil = false;
        Rect extent;
        Rect hill;
    };

    std::shared_ptr<const Whole> whole_;
};

class GroundPainter {
public:
    explicit GroundPainter(Ground ground = {}) : start_(std::move(ground)) {}

    Plot at(Point p) const;
    /// Neither coordinate may be negative.
    void set(Point p, Plot plot);
    Ground finish() const;

private:
    static std::shared_ptr<const Ground::Row> makeRow(std::vector<Plot> plots);

    Ground start_;
    std::map<int, std::vector<Plot>> changedRows_;
};

}  // namespace robugs
