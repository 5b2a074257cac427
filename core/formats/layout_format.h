#pragma once

#include <vector>

#include "core/base/progress.h"
#include "core/formats/toml_reader.h"
#include "core/world/playfield.h"

// What lies on a map. A playfield has these keys, and so may each case of its challenge.

namespace robugs::files {

std::vector<std::string_view> layoutKeys();

/// Into a playfield that has its map and designs. Robugs without an id get 0.
void readLayout(const TomlReader& reader, Playfield& playfield, const Progress& progress);
/// Gives the missing ids, and refuses a robug or missile that cannot be where it is.
void settleLayout(const TomlReader& reader, Playfield& playfield);
void writeLayout(std::string& out, const Playfield& playfield, const Progress& progress);

}  // namespace robugs::files
