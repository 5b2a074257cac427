#include "core/formats/layer_format.h"

#include <fmt/format.h>

#include "core/base/error.h"
#include "core/formats/text_lines.h"

namespace robugs::files {

void readLayer(const TomlReader& reader, const LayerSpelling& layer, Rect map,
               const std::function<void(Point, std::size_t)>& use) {
    const std::optional<TextBlock> block = reader.block(layer.key);
    if (!block) return;
    const auto refuseSize = [&](std::size_t line) {
        throw FileError(
            reader.fileName(), line,
            fmt::format("{} must be as large as the map: {} rows of {} cells", layer.key, map.height(), map.width()));
    };
    int y = 0;
    forEachLine(*block, [&](std::string_view row, std::size_t line) {
        if (const std::size_t x = row.substr(0, map.width()).find_first_not_of(layer.characters);
            x != std::string_view::npos)
            throw FileError(reader.fileName(), line,
                            fmt::format("unknown character in {} at x = {}; use {}", layer.key, x, layer.legend));
        if (std::ssize(row) != map.width() || y == map.height()) refuseSize(line);
        for (int x = 0; x < map.width(); ++x)
            if (row[x] != layer.characters.front()) use({x, y}, layer.characters.find(row[x]));
        ++y;
    });
    if (y != map.height()) refuseSize(block->firstLine);
}

void writeLayer(std::string& out, const LayerSpelling& layer, Rect map,
                const std::function<std::size_t(Point)>& valueAt) {
    out += fmt::format("\n# {}\n{} = '''\n", layer.legend, layer.key);
    for (int y = 0; y < map.height(); ++y) {
        for (int x = 0; x < map.width(); ++x) out += layer.characters[valueAt({x, y})];
        out += '\n';
    }
    out += "'''\n";
}

}  // namespace robugs::files
