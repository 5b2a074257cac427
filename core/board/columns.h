#pragma once

#include <vector>

#include "core/circuit/parts.h"

namespace robugs::layout {

/// A wire that arrives at a part.
struct Feed {
    int source = 0;
    int pinRow = 0;     ///< how far below the part's centre the pin is
    int sourceRow = 0;  ///< likewise for the output that it comes from
    bool isLink = false;
};

/// A part to be laid out, with numbers for names.
struct Item {
    PartRole role = PartRole::Gate;
    std::vector<Feed> feeds;
    int rowsAround = 0;    ///< that it needs above its centre, and below
    int extraWidth = 0;    ///< by which it reaches further to each side than a plain part
    int roomBefore = 0;    ///< for the names of links
    bool isFirst = false;  ///< an input pin
    bool isLast = false;   ///< an output pin
};

/// The column of each item, from 0: on a small board detectors first and effectors last, and each part to the right of
/// what feeds it, but for one wire of every loop. The two gates of a latch share a column. A crowded column spills into
/// the next.
std::vector<int> assignColumns(const std::vector<Item>& items);

}  // namespace robugs::layout
