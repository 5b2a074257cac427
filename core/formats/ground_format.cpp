#include "core/formats/ground_format.h"

#include <algorithm>

#include "core/arena/ground_layers.h"
#include "core/formats/layer_format.h"

namespace robugs::files {
namespace {

bool isLayerPainted(const Ground& ground, const GroundLayer& layer) {
    for (int y = 0; y < ground.extent().bottom; ++y)
        if (std::ranges::any_of(ground.row(y), layer.get)) return true;
    return false;
}

}  // namespace

Ground readGround(const TomlReader& reader, Rect map) {
    GroundPainter painter;
    for (const GroundLayer& layer : kGroundLayers)
        readLayer(reader, {layer.key, layer.marks, layer.legend}, map,
                  [&](Point p, std::size_t value) { painter.set(p, layer.with(painter.at(p), value)); });
    return painter.finish();
}

void writeGround(std::string& out, const Ground& ground, Rect map) {
    for (const GroundLayer& layer : kGroundLayers)
        if (isLayerPainted(ground, layer))
            writeLayer(out, {layer.key, layer.marks, layer.legend}, map,
                       [&](Point p) { return layer.get(ground.at(p)); });
}

}  // namespace robugs::files
