#pragma once

#include <cstddef>

namespace robugs {

struct Playfield;

/// About how many bytes a copy takes. Designs are shared between copies, so only those of mutants are counted, which
/// soon nothing else keeps alive.
std::size_t bytesUsed(const Playfield& playfield);

}  // namespace robugs
