#include "core/exchange/picture.h"

namespace robugs {
namespace {

Cell cellOfPixel(std::uint32_t pixel) {
    constexpr std::uint32_t kHalf = 128;
    constexpr std::uint32_t kLeadOfGreen = 32;
    constexpr std::uint32_t kDarkestGreen = 64;
    const std::uint32_t red = pixel >> 16 & 0xFF;
    const std::uint32_t green = pixel >> 8 & 0xFF;
    const std::uint32_t blue = pixel & 0xFF;
    if (pixel >> 24 < kHalf) return Cell::Empty;
    if (green >= kDarkestGreen && green >= std::max(red, blue) + kLeadOfGreen) return Cell::Food;
    const std::uint32_t luma = (299 * red + 587 * green + 114 * blue) / 1000;  // ITU-R BT.601
    return luma < kHalf ? Cell::Wall : Cell::Empty;
}

}  // namespace

Map mapFromPixels(std::span<const std::uint32_t> pixels, int width) {
    Map map(width, static_cast<int>(std::ssize(pixels) / std::max(width, 1)));
    for (int y = 0; y < map.height(); ++y)
        for (int x = 0; x < width; ++x) map.set({x, y}, cellOfPixel(pixels[y * width + x]));
    return map;
}

}  // namespace robugs
