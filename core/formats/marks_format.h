#pragma once

#include <array>
#include <string>
#include <string_view>

#include "core/formats/toml_reader.h"
#include "core/rules/marks.h"

namespace robugs::files {

/// A block as large as the map, and a line for each mark that has begun to fade.
inline constexpr std::array<std::string_view, 2> kMarkKeys{"marks", "mark_ages"};

Marks readMarks(const TomlReader& reader, Rect map);
void writeMarks(std::string& out, const Marks& marks, Rect map);

}  // namespace robugs::files
