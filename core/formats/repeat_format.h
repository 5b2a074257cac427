#pragma once

#include "core/base/progress.h"
#include "core/formats/toml_reader.h"
#include "core/world/playfield.h"

namespace robugs::files {

/// How many times a file's map and robugs are laid side by side.
struct Repeat {
    int across = 1;
    int down = 1;
};

/// Reads `repeat`, if it is there, and refuses it unless `tile` can be repeated so. No ids may have been given yet.
Repeat readRepeat(const TomlReader& reader, const Playfield& tile);

/// The copies take their ids from the counter, tile by tile in reading order.
void repeatTile(Playfield& tile, Repeat repeat, const Progress& progress);

}  // namespace robugs::files
