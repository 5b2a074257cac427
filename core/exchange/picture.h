#pragma once

#include <cstdint>
#include <span>

#include "core/rules/map.h"

namespace robugs {

/// One cell for each pixel: transparent is empty, green is food, dark is wall, and the rest is empty.
/// The pixels are 0xAARRGGBB, not premultiplied, in whole rows of `width`. Throws Error as Map does.
Map mapFromPixels(std::span<const std::uint32_t> pixels, int width);

}  // namespace robugs
