#pragma once

#include <cstdint>

namespace robugs {

/// 0xAARRGGBB. It is the same type as QRgb, for code that the web page shares.
using Rgb = std::uint32_t;

/// `alpha` is 0 to 255.
constexpr Rgb withAlpha(Rgb colour, unsigned alpha) {
    return (colour & 0xFFFFFF) | alpha << 24;
}

/// From `from` at weight 0 to `to` at weight 256, in all four channels.
constexpr Rgb blended(Rgb from, Rgb to, unsigned weight) {
    constexpr unsigned kPair = 0x00FF00FF;
    constexpr unsigned kHalves = 0x00800080;  // without rounding, many faint tints would darken a colour
    const unsigned redBlue = ((from & kPair) * (256 - weight) + (to & kPair) * weight + kHalves) >> 8;
    const unsigned alphaGreen = (from >> 8 & kPair) * (256 - weight) + (to >> 8 & kPair) * weight + kHalves;
    return (redBlue & kPair) | (alphaGreen & ~kPair);
}

}  // namespace robugs
