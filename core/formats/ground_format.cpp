#include "core/formats/ground_format.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/arena/ground_layers.h"
#include "core/base/error.h"
#include "core/formats/text_lines.h"

namespace robugs::files {
namespace {

void readGroundLayer(const TomlReader& reader, const GroundLayer& layer, Rect map, GroundPainter& painter) {
    const std::optional<TextBlock> block = reader.block(layer.key);
    if (!block) return;
    const auto refuseSize = [&](std::size_t line) {
        throw FileError(
            reader.fileName(), line,
            fmt::format("{} must be as large as the map: {} rows of {} cells", layer.key, map.height(), map.width()));
    };
    int y = 0;
    forEachLine(*block, [&](std::string_view row, std::size_t line) {
        if (const std::size_t x = row.substr(0, map.width()).find_first_not_of(layer.marks);
            x != std::string_view::npos)
            throw FileError(reader.fileName(), line,
                            fmt::format("unknown character in {} at x = {}; use {}", layer.key, x, layer.legend));
        if (std::ssize(row) != map.width() || y == map.height()) refuseSize(line);
        for (int x = 0; x < map.width(); ++x)
            if (row[x] != '.') painter.set({x, y}, layer.with(painter.at({x, y}), layer.marks.find(row[x])));
        ++y;
    });
    if (y != map.height()) refuseSize(block->firstLine);
}

bool isLayerPainted(const Ground& ground, const GroundLayer& layer) {
    for (int y = 0; y < ground.extent().bottom; ++y)
        if (std::ranges::any_of(ground.row(y), layer.get)) return true;
    return false;
}

}  // namespace

Ground readGround(const TomlReader& reader, Rect map) {
    GroundPainter painter;
    for (const GroundLayer& layer : kGroundLayers) readGroundLayer(reader, layer, map, painter);
    return painter.finish();
}

void writeGround(std::string& out, const Ground& ground, Rect map) {
    for (const GroundLayer& layer : kGroundLayers) {
        if (!isLayerPainted(ground, layer)) continue;
        out += fmt::format("\n# {}\n{} = '''\n", layer.legend, layer.key);
        for (int y = 0; y < map.height(); ++y) {
            for (int x = 0; x < map.width(); ++x) out += layer.marks[layer.get(ground.at({x, y}))];
            out += '\n';
        }
        out += "'''\n";
    }
}

}  // namespace robugs::files
