#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace robugs {

struct Rules;

/// An option, or the seed, that has had a new value from a tick on. The values are as optionText gives them.
struct OptionChange {
    static constexpr std::string_view kSeedKey = "seed";

    std::uint64_t tick = 0;
    std::string key;
    std::string from;
    std::string to;

    friend bool operator==(const OptionChange&, const OptionChange&) = default;
};

/// What was changed in mid-run. Changes at tick 0 are not in it, and those of one option at one tick count as one.
struct OptionLog {
    /// Past this, the oldest go.
    static constexpr std::size_t kMostChanges = 1000;

    std::vector<OptionChange> changes;  ///< in order of tick, and then of key
    std::uint64_t knownFrom = 0;        ///< the tick of the last change that has gone

    void noteRules(std::uint64_t tick, const Rules& from, const Rules& to);
    void noteSeed(std::uint64_t tick, std::uint64_t from, std::uint64_t to);
    /// What held from a tick to the next, given what holds now. Nothing if that is forgotten.
    std::optional<std::string> valueAt(std::uint64_t tick, std::string_view key, std::string now) const;

    friend bool operator==(const OptionLog&, const OptionLog&) = default;
};

}  // namespace robugs
