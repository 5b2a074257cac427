#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

#include "core/base/processor.h"

namespace robugs::processor {

/// Arithmetic on as many 32-bit integers as a path's registers hold, in the compiler's own vector types.
/// A comparison gives all ones in each lane where it holds.
template <class Path>
struct Vectors {
    using Ints = typename Path::Ints;
    static constexpr std::size_t kLanes = sizeof(Ints) / sizeof(std::int32_t);

    /// The low and the high halves of 64-bit words.
    struct Halves {
        Ints low;
        Ints high;
    };

    static Ints all(std::int64_t value) {
        // Written as a shuffle, which GCC turns into one instruction; it would build `Ints{} + value` lane by lane.
        const Ints first{static_cast<std::int32_t>(value)};
        return [&]<std::size_t... I>(std::index_sequence<I...>) {
            return __builtin_shufflevector(first, first, 0 * I...);
        }(std::make_index_sequence<kLanes>());
    }
    static Ints laneNumbers() {
        return build([](std::size_t lane) { return static_cast<std::int32_t>(lane); });
    }

    template <class Value>
    static Ints load(const Value* from) {
        if constexpr (sizeof(Value) == 1) {
            return build([&](std::size_t lane) { return static_cast<std::int32_t>(from[lane]); });
        } else {
            static_assert(sizeof(Value) == 4);
            Ints values;
            std::memcpy(&values, from, sizeof values);
            return values;
        }
    }

    template <class Value>
    static void store(Value* to, Ints values) {
        static_assert(sizeof(Value) == 4);
        std::memcpy(static_cast<void*>(to), &values, sizeof values);
    }

    // Gathers take their offsets from memory and use plain loads, which beat the gather instructions of many
    // processors. An offset counts in units of `Scale` bytes.

    template <std::size_t Scale>
    static Ints gather(const void* base, const std::uint32_t* offsets) {
        return build([&](std::size_t lane) { return read<std::int32_t>(base, Scale * offsets[lane]); });
    }

    template <std::size_t Scale>
    static Halves gatherWords(const void* base, const std::uint32_t* offsets) {
        const auto word = [&](std::size_t lane) { return read<std::uint64_t>(base, Scale * offsets[lane]); };
        using Words = typename Path::Words;
        if constexpr (kLanes == 8) {
            // In this order, and as floats, each shuffle is one instruction.
            const auto a = reinterpret_cast<typename Path::Floats>(Words{word(0), word(1), word(4), word(5)});
            const auto b = reinterpret_cast<typename Path::Floats>(Words{word(2), word(3), word(6), word(7)});
            return {reinterpret_cast<Ints>(__builtin_shufflevector(a, b, 0, 2, 8, 10, 4, 6, 12, 14)),
                    reinterpret_cast<Ints>(__builtin_shufflevector(a, b, 1, 3, 9, 11, 5, 7, 13, 15))};
        } else {
            const auto a = reinterpret_cast<Ints>(Words{word(0), word(1)});
            const auto b = reinterpret_cast<Ints>(Words{word(2), word(3)});
            return {__builtin_shufflevector(a, b, 0, 2, 4, 6), __builtin_shufflevector(a, b, 1, 3, 5, 7)};
        }
    }

    static Ints min(Ints a, Ints b) { return a < b ? a : b; }
    static Ints choose(Ints mask, Ints whereSet, Ints whereClear) { return (mask & whereSet) | (~mask & whereClear); }

    /// These shift in zeros, by 0 to 31 places.
    template <class Count>
    static Ints shiftRight(Ints values, Count count) {
        return reinterpret_cast<Ints>(asUnsigned(values) >> asUnsigned(count));
    }
    template <class Count>
    static Ints shiftLeft(Ints values, Count count) {
        return reinterpret_cast<Ints>(asUnsigned(values) << asUnsigned(count));
    }

    static Ints rotateLeft(Ints values, Ints count) {
        return shiftLeft(values, count) | shiftRight(values, -count & 31);
    }

    /// The number of the highest set bit, for values from 1 to 2^24 and for greater powers of two.
    static Ints highestBit(Ints values) {
        return (reinterpret_cast<Ints>(__builtin_convertvector(values, typename Path::Floats)) >> 23) - 127;
    }
    /// Each value, which must not be negative, with only its lowest set bit.
    static Ints lowestBitAlone(Ints values) { return values & -values; }

    /// A bit for each lane of a comparison's result.
    static std::uint64_t lanesSet(Ints mask) { return Path::signBits(mask); }
    /// The reverse of lanesSet.
    static Ints lanesOf(std::uint64_t bits) {
        return (shiftRight(all(static_cast<std::int64_t>(bits)), laneNumbers()) & 1) > 0;
    }

private:
    static int asUnsigned(int count) { return count; }
    static auto asUnsigned(Ints values) { return reinterpret_cast<typename Path::Unsigneds>(values); }

    template <class Value>
    static Value read(const void* base, std::size_t offset) {
        Value value;
        std::memcpy(&value, static_cast<const std::byte*>(base) + offset, sizeof value);
        return value;
    }

    template <class Lane>
    static Ints build(const Lane& lane) {
        return [&]<std::size_t... I>(std::index_sequence<I...>) {
            return Ints{lane(I)...};
        }(std::make_index_sequence<kLanes>());
    }
};

}  // namespace robugs::processor
