#pragma once

#include <string>
#include <string_view>

#include "core/circuit/circuit.h"
#include "core/formats/toml_reader.h"

namespace robugs::files {

Point readBoardPlace(const TomlReader& reader, const toml::node& node, std::string_view key = "at");

/// Reads what a .rb holds from the root of a file, or from a design's table in a playfield.
Circuit readCircuit(const TomlReader& reader, const toml::table& table);

/// Appends all but the first key. `prefix` is empty, or such as "designs.dodger.".
void writeCircuit(std::string& out, const Circuit& circuit, std::string_view prefix);

}  // namespace robugs::files
