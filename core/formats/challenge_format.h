#pragma once

#include "core/base/progress.h"
#include "core/formats/toml_reader.h"
#include "core/world/challenge.h"

namespace robugs::files {

/// The rest of the playfield must have been read.
std::shared_ptr<const Challenge> readChallenge(const TomlReader& reader, const toml::table& table,
                                               const Playfield& playfield, const Progress& progress);
/// Nothing if it has none.
void writeChallenge(std::string& out, const Playfield& playfield);

}  // namespace robugs::files
