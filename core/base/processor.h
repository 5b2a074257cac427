#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#if defined(__x86_64__) && defined(__GNUC__)
#define ROBUGS_X86_64
#include <emmintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

// All that depends on the processor. A hot loop is written once, as a generic lambda, and onBestPath compiles it
// twice: portably, and with AVX2 and BMI2 for the processors that turn out to have them.

namespace robugs::processor {

static_assert(std::endian::native == std::endian::little, "bit planes are read as little-endian words");

/// Whether onBestPath takes the wide path. Setting ROBUGS_PORTABLE in the environment turns it off.
bool usesWidePath();
/// For tests and benchmarks. Has no effect on a processor without the wide path.
void allowWidePath(bool allow);

inline std::uint64_t loadWord(const std::uint8_t* bytes) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
}

inline void storeWord(std::uint8_t* bytes, std::uint64_t word) {
    std::memcpy(bytes, &word, sizeof word);
}

/// Starts to fetch a cache line. GCC would drop a loop that does nothing but prefetch, were it not for the `asm`.
inline void fetchSoon(const void* address) {
    __builtin_prefetch(address);
    asm volatile("");
}

/// Likewise, but only as far as the second cache.
inline void fetchLater(const void* address) {
    __builtin_prefetch(address, 0, 2);
    asm volatile("");
}

/// Makes the compiler read an array that was just stored, rather than take its lanes out of a register one by one.
template <class Value>
const Value* viaMemory(const Value* values) {
    asm("" : "+r"(values));
    return values;
}

struct PortablePath {
    using Ints [[gnu::vector_size(16)]] = std::int32_t;
    using Unsigneds [[gnu::vector_size(16)]] = std::uint32_t;
    using Shorts [[gnu::vector_size(16)]] = std::int16_t;
    using Words [[gnu::vector_size(16)]] = std::uint64_t;
    using Floats [[gnu::vector_size(16)]] = float;

    static unsigned signBits(const Ints& mask) {
        const Ints bits = mask & Ints{1, 2, 4, 8};
        return bits[0] | bits[1] | bits[2] | bits[3];
    }

    /// In each lane, the product of the low halves plus that of the high halves. No half may be negative.
    static void multiplyHalves(Ints& values, const Ints& factors) {
        values = (values & 0xFFFF) * (factors & 0xFFFF) + (values >> 16) * (factors >> 16);
    }

    /// The bits of `value` that `mask` chooses, packed to the right.
    static std::uint64_t extractBits(std::uint64_t value, std::uint64_t mask) {
        std::uint64_t packed = 0;
        for (int bit = 0; mask != 0; mask &= mask - 1, ++bit) packed |= (value >> std::countr_zero(mask) & 1) << bit;
        return packed;
    }

    /// Bit i of the result is bit `bit` of byte i, for i below `count`, which is 1 to 64. Reads up to 64 bytes.
    static std::uint64_t gatherFlags(const std::uint8_t* bytes, std::size_t count, int bit) {
        std::uint64_t flags = 0;
        for (std::size_t i = 0; i < count; i += 8)
            flags |= ((loadWord(bytes + i) >> bit & 0x0101010101010101) * 0x0102040810204080 >> 56) << i;
        return flags & ~std::uint64_t{0} >> (64 - count);
    }
};

#ifdef __wasm_simd128__

/// Every browser that runs the page has these, and the compiler does not find them by itself.
struct NarrowPath : PortablePath {
    static unsigned signBits(const Ints& mask) { return wasm_i32x4_bitmask(mask); }

    static void multiplyHalves(Ints& values, const Ints& factors) { values = wasm_i32x4_dot_i16x8(values, factors); }

    static std::uint64_t gatherFlags(const std::uint8_t* bytes, std::size_t count, int bit) {
        std::uint64_t flags = 0;
        for (std::size_t i = 0; i < count; i += 16)
            flags |= std::uint64_t{wasm_i8x16_bitmask(wasm_i16x8_shl(wasm_v128_load(bytes + i), 7 - bit))} << i;
        return flags & ~std::uint64_t{0} >> (64 - count);
    }
};

#else

using NarrowPath = PortablePath;

#endif

#ifdef ROBUGS_X86_64

struct WidePath {
    using Ints [[gnu::vector_size(32)]] = std::int32_t;
    using Unsigneds [[gnu::vector_size(32)]] = std::uint32_t;
    using Shorts [[gnu::vector_size(32)]] = std::int16_t;
    using Words [[gnu::vector_size(32)]] = std::uint64_t;
    using Floats [[gnu::vector_size(32)]] = float;

    // By reference, because code with and without AVX passes vectors in different ways.
    [[gnu::target("avx")]] static unsigned signBits(const Ints& mask) {
        return __builtin_ia32_movmskps256(reinterpret_cast<Floats>(mask));
    }

    [[gnu::target("avx2")]] static void multiplyHalves(Ints& values, const Ints& factors) {
        values = __builtin_ia32_pmaddwd256(reinterpret_cast<Shorts>(values), reinterpret_cast<Shorts>(factors));
    }

    [[gnu::target("bmi2")]] static std::uint64_t extractBits(std::uint64_t value, std::uint64_t mask) {
        return __builtin_ia32_pext_di(value, mask);
    }

    static std::uint64_t gatherFlags(const std::uint8_t* bytes, std::size_t count, int bit) {
        if (count == 1) return bytes[0] >> bit & 1;
        std::uint64_t flags = 0;
        for (int i = 0; i < 64; i += 16) {
            __m128i group;
            std::memcpy(&group, bytes + i, sizeof group);
            flags |= static_cast<std::uint64_t>(_mm_movemask_epi8(_mm_slli_epi16(group, 7 - bit))) << i;
        }
        return flags & ~std::uint64_t{0} >> (64 - count);
    }
};

template <class Kernel>
[[gnu::target("avx2,bmi,bmi2,lzcnt,popcnt"), gnu::flatten]] void onWidePath(const Kernel& kernel) {
    kernel(WidePath());
}

#endif

template <class Kernel>
[[gnu::flatten, gnu::noinline]] void onPortablePath(const Kernel& kernel) {
    kernel(NarrowPath());
}

/// Calls `kernel(path)` with all that it calls compiled into it, but for functions marked noinline.
template <class Kernel>
void onBestPath(const Kernel& kernel) {
#ifdef ROBUGS_X86_64
    if (usesWidePath()) {
        onWidePath(kernel);
        return;
    }
#endif
    onPortablePath(kernel);
}

/// Calls `use` with the number of each set bit, lowest first.
template <class Use>
void forEachBit(std::uint64_t bits, const Use& use) {
    for (; bits != 0; bits &= bits - 1) use(static_cast<std::size_t>(std::countr_zero(bits)));
}

}  // namespace robugs::processor
