#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/world/world.h"

namespace robugs::test {

/// No example was tuned on these.
inline constexpr std::array<std::uint64_t, 5> kUntunedSeeds{101, 102, 103, 104, 105};

Playfield examplePlayfield(std::string_view file, std::uint64_t seed = 1);
DesignPtr exampleDesign(std::string_view file);
void runTo(World& world, std::uint64_t tick);

/// One example robug on a small map, to see what it does. There are no births.
class Outing {
public:
    /// Rows of `.`, `#` and `*`. The robug, id 1, starts on `>` facing east. Each `E` is an enemy that does nothing.
    Outing(std::string_view example, const std::vector<std::string>& rows);

    /// Runs, and returns where the robug stood after each tick.
    std::vector<Point> run(int ticks);
    Robug robug() const;
    int enemies() const { return static_cast<int>(world_.population()) - 1; }
    std::size_t food() const { return world_.snapshot().map.count(Cell::Food); }
    std::vector<Missile> missiles() const { return world_.snapshot().missiles; }
    World& world() { return world_; }

private:
    World world_;
};

/// Rows for a Outing: a field of one kind of cell, with the robug at `start`.
std::vector<std::string> openField(int width, int height, Point start, char cell = '.');

}  // namespace robugs::test
