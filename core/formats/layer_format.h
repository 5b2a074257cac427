#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "core/base/geometry.h"
#include "core/formats/toml_reader.h"

// A block of text that is as large as the map, with a character for each cell.

namespace robugs::files {

struct LayerSpelling {
    std::string_view key;
    std::string_view characters;  ///< for each value; the first is for a bare cell
    std::string_view legend;
};

/// Calls `use(cell, value)` for each cell that is not bare. There need be no such block.
void readLayer(const TomlReader& reader, const LayerSpelling& layer, Rect map,
               const std::function<void(Point, std::size_t)>& use);
void writeLayer(std::string& out, const LayerSpelling& layer, Rect map,
                const std::function<std::size_t(Point)>& valueAt);

}  // namespace robugs::files
