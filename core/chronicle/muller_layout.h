#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/chronicle/chronicle.h"

namespace robugs {

/// A family tree over time. Each species is a band as thick as its share of the population with all its descendants',
/// and lies within its ancestor's band. Heights run from 0 to 1.
class MullerLayout {
public:
    struct Span {
        double low = 0;
        double high = 0;
    };
    struct Band {
        SpeciesRecordPtr record;
        /// Not the species, but its descendants that are too rare for bands, while it has no robugs itself.
        bool isRareKin = false;
        std::size_t firstColumn = 0;
        /// From just before it appears to just after its line ends.
        std::vector<Span> spans;
        /// The thickest stretch that no descendant covers, for its name.
        std::size_t clearColumn = 0;
        Span clear;
    };

    MullerLayout() = default;
    /// With more censuses than `mostColumns`, neighbours are averaged.
    MullerLayout(const Chronicle& chronicle, std::size_t mostColumns);

    /// Of each column, in order. The first and the last are the chronicle's.
    const std::vector<double>& ticks() const { return ticks_; }
    /// Ancestors first, so painting them in order nests them.
    const std::vector<Band>& bands() const { return bands_; }
    /// The innermost band at a point.
    const Band* bandAt(double tick, double height) const;
    const Band* find(Origin origin) const;
    /// A band's span between columns; empty where it has none.
    Span spanAt(const Band& band, double tick) const;

private:
    std::vector<double> ticks_;
    std::vector<Band> bands_;
};

}  // namespace robugs
