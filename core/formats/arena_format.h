#pragma once

#include <string>

#include "core/formats/toml_reader.h"
#include "core/world/playfield.h"

namespace robugs::files {

/// The ground and the locations, into a playfield that has its map.
void readArenaKeys(const TomlReader& reader, Playfield& playfield);
/// The chassis, teams and verdict, into one that has its designs too.
void readArenaTables(const TomlReader& reader, Playfield& playfield);

/// These come before a file's first table.
void writeArenaKeys(std::string& out, const Playfield& playfield);
void writeArenaTables(std::string& out, const Playfield& playfield);

}  // namespace robugs::files
