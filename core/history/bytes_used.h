#pragma once

#include <cstddef>

namespace robugs {

struct Playfield;

/// About how many bytes a copy takes. Designs are shared between copies, and not counted.
std::size_t bytesUsed(const Playfield& playfield);

}  // namespace robugs
