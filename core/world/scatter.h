#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/base/progress.h"
#include "core/world/world.h"

// Putting things on free cells, those with no wall, food or robug, each as likely as any other. The same seed gives the
// same cells. A count is met exactly, unless there is less room than that. Whatever is cancelled is left half done.

namespace robugs {

std::size_t countFreeCells(const World& world);
/// The count that covers `percent` of the free cells. Throws Error unless it is 0 to 100.
std::size_t countForDensity(const World& world, double percent);

/// Scatters walls or food, and returns how many.
std::size_t scatterCells(World& world, Cell cell, std::size_t count, std::uint64_t seed, const Progress& progress = {});

/// Scatters newborn clones of the given robugs in equal shares, heading anywhere, and returns their ids.
std::vector<RobugId> scatterClones(World& world, std::span<const RobugId> models, std::size_t count, std::uint64_t seed,
                                   const Progress& progress = {});

/// Moves the given robugs to random cells; all else about them stays. Returns how many of them were alive.
std::size_t scatterRobugs(World& world, std::span<const RobugId> ids, std::uint64_t seed,
                          const Progress& progress = {});

}  // namespace robugs
