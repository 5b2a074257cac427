#pragma once

#include <memory>
#include <vector>

#include "core/arena/ground.h"
#include "core/engine/grid.h"

namespace robugs::engine {

/// An arena's ground as one array. Copies share it, and bare ground has none.
class FlatGround {
public:
    /// What a robug feels of a Plot, in one byte.
    struct Footing {
        Terrain terrain : 4 = Terrain::Open;
        Zone zone : 4 = Zone::None;
    };
    /// Loops keep a copy.
    struct View {
        const Footing* plots = nullptr;
        std::size_t width = 0;

        Footing operator[](Place p) const { return plots == nullptr ? Footing() : plots[p.y * width + p.x]; }
    };

    View view() const { return view_; }

    void follow(const Ground& ground, const Grid& grid) {
        if (ground == source_) return;
        const auto plots = std::make_shared<std::vector<Footing>>(ground.isBare() ? 0 : grid.area());
        const std::size_t width = grid.width();
        for (int y = 0; y < ground.extent().bottom; ++y)
            std::ranges::transform(ground.row(y), &(*plots)[y * width],
                                   [](Plot plot) { return Footing{plot.terrain, plot.zone}; });
        source_ = ground;
        plots_ = plots;
        view_ = {ground.isBare() ? nullptr : plots->data(), width};
    }

private:
    Ground source_;
    std::shared_ptr<const std::vector<Footing>> plots_;
    View view_;
};

}  // namespace robugs::engine
