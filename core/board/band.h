#pragma once

#include <cstddef>
#include <vector>

#include "core/board/effort.h"

namespace robugs::layout {

/// Columns side by side, whose slots are linked only to slots of the neighbouring columns.
struct Band {
    struct Link {
        int slot = 0;      ///< at the other end
        int ownPin = 0;    ///< rows below this slot's
        int otherPin = 0;  ///< rows below the other slot's
    };

    /// A part, or the room for a wire that passes a column.
    struct Slot {
        static constexpr int kWire = -1;

        int item = kWire;
        int above = 0;  ///< the rows that it needs above its own
        int below = 0;
        std::vector<Link> left;
        std::vector<Link> right;
        int row = 0;
    };

    std::size_t linkCount() const {
        std::size_t count = 0;
        for (const Slot& slot : slots) count += slot.left.size();
        return count;
    }

    std::vector<Slot> slots;
    std::vector<std::vector<int>> columns;  ///< the slots of each, from the top down
};

/// Orders the slots of each column so that few links cross.
void untangle(Band& band, Effort& effort);

/// Gives the slots rows from 0, in the order that they have, so that links are short and many are straight.
void assignRows(Band& band, Effort& effort);

/// How many upright wires must run side by side to the right of a column.
int tracksAfter(const Band& band, int column);

}  // namespace robugs::layout
