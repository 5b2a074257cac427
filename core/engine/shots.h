#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "core/engine/population.h"

namespace robugs::engine {

/// What a missile carries of its shooter.
struct Cargo {
    RobugId shooter;
    DesignIndex design;
    Badge badge;  ///< only its type and protection count
};

struct Course {
    std::uint16_t cellsLeft;
    std::uint16_t heading;
};

/// Missiles, as an array for each field. Like a Population's, the arrays are a whole number of blocks long.
struct Shots {
    std::size_t count = 0;

    LargeVector<Place> place;
    LargeVector<Course> course;
    LargeVector<Cargo> cargo;

    void reserve(std::size_t shots) {
        if (shots > place.size()) [[unlikely]]
            grow(shots);
    }

    /// Copies missiles into place `to` onwards, for which there must be room. The ranges may overlap.
    void copy(std::size_t to, const Shots& source, std::size_t from, std::size_t shots) {
        if (shots == 0 || (&source == this && from == to)) return;
        std::memmove(&place[to], &source.place[from], shots * sizeof(Place));
        std::memmove(&course[to], &source.course[from], shots * sizeof(Course));
        std::memmove(&cargo[to], &source.cargo[from], shots * sizeof(Cargo));
    }

    void add(const Missile& missile) {
        reserve(count + 1);
        place[count] = Place::of(missile.at);
        course[count] = {static_cast<std::uint16_t>(missile.cellsLeft), static_cast<std::uint16_t>(missile.heading)};
        cargo[count++] = {missile.shooter, missile.design, {missile.type, missile.isProtected, 0}};
    }

    Missile missile(std::size_t i) const {
        return {cargo[i].shooter,
                place[i].point(),
                static_cast<Heading>(course[i].heading),
                cargo[i].badge.type(),
                cargo[i].badge.isProtected(),
                cargo[i].design,
                course[i].cellsLeft};
    }

private:
    [[gnu::noinline]] void grow(std::size_t shots) {
        const auto growColumn = [&](auto& column) {
            // Room that is never touched costs nothing, and each move to a new array does.
            if (column.capacity() < wholeBlocks(shots)) column.reserve(8 * wholeBlocks(shots));
            column.resize(wholeBlocks(shots));
        };
        growColumn(place);
        growColumn(course);
        growColumn(cargo);
    }
};

}  // namespace robugs::engine
