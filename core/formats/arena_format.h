#pragma once

#include <string>

#include "core/formats/toml_reader.h"
#include "core/world/playfield.h"

namespace robugs::files {

/// Reads the terrain, zones, locations, chassis, teams and verdict into a playfield that has its map and designs.
void readArena(const TomlReader& reader, Playfield& playfield);

/// These come before a file's first table.
void writeArenaKeys(std::string& out, const Playfield& playfield);
void writeArenaTables(std::string& out, const Playfield& playfield);

}  // namespace robugs::files
