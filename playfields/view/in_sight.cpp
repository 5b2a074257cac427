#include "playfields/view/in_sight.h"

#include "core/history/field_index.h"

namespace robugs {

Playfield inSightOf(const Robug& robug, const FieldIndex& index) {
    const Playfield& whole = index.playfield();
    Playfield sight{.seed = whole.seed,
                    .tick = whole.tick,
                    .rules = whole.rules,
                    .map = whole.map,
                    .designs = whole.designs,
                    .arena = whole.arena,
                    .marks = whole.marks};
    const Point at = robug.at;
    for (const Rect line : {Rect{0, at.y, whole.map.width(), at.y + 1}, Rect{at.x, 0, at.x + 1, whole.map.height()}}) {
        index.forEachRobug(line, [&](const Robug& other) { sight.robugs.push_back(other); });
        index.forEachMissile(line, [&](const Missile& missile) { sight.missiles.push_back(missile); });
    }
    return sight;
}

}  // namespace robugs
