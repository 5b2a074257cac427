#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace robugs {

/// An option's key with values as optionText gives them, or a design's key with the names of its stand-ins.
struct Varied {
    std::string key;
    std::vector<std::string> values;

    friend bool operator==(const Varied&, const Varied&) = default;
};

/// The experiment that is saved with a playfield. It shapes nothing. World::setExperiment sets it.
struct ExperimentSetup {
    static constexpr std::size_t kMostVaried = 16;
    static constexpr std::size_t kMostValues = 256;
    static constexpr std::size_t kMostTextBytes = 1024;
    static constexpr std::uint64_t kMostSeeds = 4'000'000;

    std::vector<Varied> varied;
    std::uint64_t seeds = 1;
    std::uint64_t firstSeed = 0;
    std::uint64_t ticks = 0;
    std::uint64_t every = 0;  ///< 0 leaves only the first tick and the last
    std::string measure;      ///< the column of the census that is plotted; empty for the usual one

    friend bool operator==(const ExperimentSetup&, const ExperimentSetup&) = default;
};

/// Throws Error if it is past a limit, varies something twice, or gives an option a value that it cannot have.
void checkExperimentSetup(const ExperimentSetup& setup);

}  // namespace robugs
