#pragma once

#include <cstddef>
#include <string>

#include "core/base/progress.h"
#include "core/formats/prescan.h"
#include "core/world/playfield.h"

// The `robugs` and `missiles` blocks, which hold one to a line.

namespace robugs::files {

/// The playfield's designs must be there already. A robug without an id gets 0.
void readRobugs(Playfield& playfield, const TextBlock& block, const std::string& fileName, const Progress& progress);
void readMissiles(Playfield& playfield, const TextBlock& block, const std::string& fileName, const Progress& progress);

/// The line of the file on which a block's robug or missile stands.
std::size_t lineOfBody(const TextBlock& block, std::size_t index);

/// A quick count that their lines cannot fall short of. It stops once it is past `enough`.
std::size_t leastBodyBytes(const Playfield& playfield, std::size_t enough);

void writeRobugs(std::string& out, const Playfield& playfield, const Progress& progress);
void writeMissiles(std::string& out, const Playfield& playfield);

}  // namespace robugs::files
