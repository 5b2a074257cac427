#pragma once

#include <string>
#include <string_view>

#include "core/circuit/circuit.h"
#include "core/formats/toml_reader.h"

namespace robugs::files {

/// Gives a circuit that has its pins the states of a `board`, and the parts that are made from those.
void readStates(const TomlReader& reader, const toml::table& board, const toml::node& states, Circuit& circuit);

void writeStates(std::string& out, const std::vector<DrawnState>& states, std::string_view prefix);

}  // namespace robugs::files
