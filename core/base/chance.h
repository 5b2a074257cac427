#pragma once

#include <cstdint>
#include <string_view>

namespace robugs {

inline constexpr std::uint64_t kGolden = 0x9E3779B97F4A7C15;

/// The SplitMix64 finaliser: a one-to-one scramble.
constexpr std::uint64_t mix(std::uint64_t z) {
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return z ^ z >> 31;
}

/// Folds a value into a hash. The order of the calls counts.
constexpr std::uint64_t hashed(std::uint64_t hash, std::uint64_t value) {
    return mix(mix(hash + kGolden) + value);
}

/// A hash of text that is the same on every machine.
constexpr std::uint64_t hashed(std::string_view text) {
    std::uint64_t hash = text.size();
    for (const char c : text) hash = hashed(hash, static_cast<unsigned char>(c));
    return hash;
}

/// What a draw decides. The numbers are part of the rules.
enum class Purpose : std::uint16_t {
    Hit = 1,
    Move,
    Room,
    BirthHeading,
    Growth,
    KillRoom,
    Mutates,
    Mutation,
    Cover,
    Aim,
    Damage,
    Cradle,
    Season,
    RandomPart = 256
};

/// The rules' `draw(purpose, key)` for one purpose in one tick.
class Draw {
public:
    constexpr Draw(std::uint64_t seed, std::uint64_t tick, Purpose purpose, std::uint64_t purposeOffset = 0)
        : base_(mix(mix(seed + kGolden * (static_cast<std::uint64_t>(purpose) + purposeOffset)) + kGolden * tick)) {}

    constexpr std::uint64_t operator()(std::uint64_t key) const { return mix(base_ + kGolden * key); }

private:
    std::uint64_t base_;
};

/// A seeded sequence that is the same on every machine, which the standard distributions are not.
class Dice {
public:
    explicit constexpr Dice(std::uint64_t seed) : state_(mix(seed)) {}

    constexpr std::uint64_t next() { return mix(state_ += kGolden); }
    /// 0 to count - 1. `count` must be positive.
    template <class Whole>
    constexpr Whole below(Whole count) {
        return static_cast<Whole>(next() % static_cast<std::uint64_t>(count));
    }
    /// `low` to `high`, both included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }
    constexpr bool percent(int chance) { return below(100) < chance; }
    /// One of some choices, whose members `share` add up to 100.
    template <class Choices>
    constexpr const auto& byShare(const Choices& choices) {
        int roll = below(100);
        auto choice = choices.begin();
        for (; roll >= choice->share; ++choice) roll -= choice->share;
        return *choice;
    }

private:
    std::uint64_t state_;
};

}  // namespace robugs
