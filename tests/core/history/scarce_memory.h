#pragma once

#include <cstddef>

namespace robugs::test {

/// From now on `new` fails on the calling thread for anything larger. 0 lifts the limit.
void limitAllocations(std::size_t bytes);

}  // namespace robugs::test
