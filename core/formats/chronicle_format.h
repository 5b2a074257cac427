#pragma once

#include <string>

#include "core/formats/toml_reader.h"
#include "core/world/playfield.h"

namespace robugs::files {

/// Reads [chronicle] into a playfield that has all else.
void readChronicle(const TomlReader& reader, const toml::table& table, Playfield& playfield);

/// Appends nothing unless the playfield's chronicle has begun.
void writeChronicle(std::string& out, const Playfield& playfield);

}  // namespace robugs::files
