#include "core/formats/layout_format.h"

#include <limits>

#include "core/arena/ground_layers.h"
#include "core/base/error.h"
#include "core/formats/arena_format.h"
#include "core/formats/body_format.h"
#include "core/formats/map_format.h"
#include "core/formats/marks_format.h"
#include "core/world/soundness.h"

namespace robugs::files {
namespace {

void giveMissingIds(Playfield& playfield) {
    RobugId& next = playfield.nextId;
    for (const Robug& robug : playfield.robugs) next = std::max(next, robug.id + 1);
    for (const Missile& missile : playfield.missiles) next = std::max(next, missile.shooter + 1);
    for (Robug& robug : playfield.robugs)
        if (robug.id == 0 && next != std::numeric_limits<RobugId>::max()) robug.id = next++;
}

}  // namespace

std::vector<std::string_view> layoutKeys() {
    std::vector<std::string_view> keys{"map", "robugs", "missiles", "locations"};
    for (const GroundLayer& layer : kGroundLayers) keys.push_back(layer.key);
    keys.insert(keys.end(), kMarkKeys.begin(), kMarkKeys.end());
    return keys;
}

void readLayout(const TomlReader& reader, Playfield& playfield, const Progress& progress) {
    readArenaKeys(reader, playfield);
    playfield.marks = readMarks(reader, playfield.map.bounds());
    readRobugs(playfield, reader.block("robugs").value_or(TextBlock()), reader.fileName(), progress);
    readMissiles(playfield, reader.block("missiles").value_or(TextBlock()), reader.fileName(), progress);
}

void settleLayout(const TomlReader& reader, Playfield& playfield) {
    giveMissingIds(playfield);
    const auto fault = findFault(playfield);
    if (!fault) return;
    if (fault->in == PlayfieldFault::In::Playfield) reader.fail(reader.root(), fault->cause);
    const TextBlock block =
        reader.block(fault->in == PlayfieldFault::In::Robug ? "robugs" : "missiles").value_or(TextBlock());
    throw FileError(reader.fileName(), lineOfBody(block, fault->index), fault->cause);
}

void writeLayout(std::string& out, const Playfield& playfield, const Progress& progress) {
    out += "\nmap = '''\n";
    writeMap(out, playfield.map);
    out += "'''\n";
    if (!playfield.robugs.empty()) {
        out += "\n# x y heading design type\nrobugs = '''\n";
        writeRobugs(out, playfield, progress);
        out += "'''\n";
    }
    if (!playfield.missiles.empty()) {
        out += "\nmissiles = '''\n";
        writeMissiles(out, playfield);
        out += "'''\n";
    }
    writeMarks(out, playfield.marks, playfield.map.bounds());
    writeArenaKeys(out, playfield);
}

}  // namespace robugs::files
