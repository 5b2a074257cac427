#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/world/playfield.h"

namespace robugs {

class World;

/// What edits did to a playfield within one tick. Unlike an Edit, it is plain data of a known size that any thread
/// may replay. It fits only a playfield with the content of `before`, whatever the order of its lists.
class Patch {
public:
    Patch(const Playfield& before, const Playfield& after);

    void applyTo(Playfield& playfield) const;
    /// Whether nothing changed but walls and food. Such a patch can be applied to a World in place.
    bool isDrawing() const { return !rest_; }
    void drawOn(World& world) const;

    /// The robugs that were given another design one by one, rather than with their species, and that design.
    std::vector<std::pair<RobugId, KeyedDesign>> rewired() const;

    std::size_t bytes() const;

private:
    struct MapWord {
        int y;
        int word;
        std::uint64_t changed;
        std::uint64_t walls;
        std::uint64_t food;
    };
    struct Rest {
        /// Its robugs are those that were added or changed, and its map counts only if it was resized.
        Playfield after;
        bool isResized = false;
        std::vector<RobugId> removed;        ///< or changed; in order
        std::vector<std::uint32_t> rewired;  ///< places in the robugs of `after`
    };

    std::vector<MapWord> words_;
    std::optional<Rest> rest_;
};

}  // namespace robugs
