#pragma once

#include <string>

#include "core/formats/toml_reader.h"
#include "core/world/playfield.h"

namespace robugs::files {

/// The playfield has its seed and its designs already.
ExperimentSetup readExperiment(const TomlReader& reader, const toml::table& table, const Playfield& playfield);
/// A varied design that the playfield has since lost is left out.
void writeExperiment(std::string& out, const Playfield& playfield);

}  // namespace robugs::files
