#pragma once

#include <cstddef>

namespace robugs::test {

/// From now on `new` fails on the calling thread for anything larger. 0 lifts the limit.
void limitAllocations(std::size_t bytes);

/// The bytes that the calling thread has given back with `delete`, ever.
std::size_t bytesDeleted();

}  // namespace robugs::test
