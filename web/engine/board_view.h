#pragma once

#include "core/board/board.h"
#include "core/circuit/design.h"

namespace robugs::web {

/// A design's circuit as SVG, laid out as in the editor. page/page.css colours it by class.
class BoardView {
public:
    explicit BoardView(const Design& design);

    /// Whatever shows a signal has its number as `data-signal`.
    const std::string& svg() const { return svg_; }
    /// A 0 or 1 for each signal, from the values of the design's nodes.
    std::string levels(const std::vector<bool>& values) const;

private:
    std::string svg_;
    std::vector<int> nodes_;
};

}  // namespace robugs::web
