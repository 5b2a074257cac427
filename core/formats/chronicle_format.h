#pragma once

#include <string>

#include "core/formats/toml_reader.h"
#include "core/world/playfield.h"

namespace robugs::files {

/// Reads [chronicle], given the rest of the playfield.
Chronicle readChronicle(const TomlReader& reader, const toml::table& table, const Playfield& playfield);

/// Appends nothing unless the playfield's chronicle has begun.
void writeChronicle(std::string& out, const Playfield& playfield);

}  // namespace robugs::files
