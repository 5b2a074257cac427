#include "core/history/patch.h"

#include <algorithm>
#include <bit>

#include "core/history/bytes_used.h"
#include "core/history/snapshots.h"
#include "core/world/plain_fields.h"
#include "core/world/world.h"

namespace robugs {

Patch::Patch(const Playfield& before, const Playfield& after) {
    const bool isResized = before.map.bounds() != after.map.bounds();
    for (int y = 0; !isResized && y < after.map.height(); ++y) {
        const auto walls = after.map.wallRow(y);
        const auto food = after.map.foodRow(y);
        for (std::size_t i = 0; i < walls.size(); ++i) {
            const std::uint64_t changed = (walls[i] ^ before.map.wallRow(y)[i]) | (food[i] ^ before.map.foodRow(y)[i]);
            if (changed != 0) words_.push_back({y, static_cast<int>(i), changed, walls[i], food[i]});
        }
    }
    const RobugChanges changes = robugChanges(before.robugs, after.robugs);
    if (!isResized && changes.gone.empty() && changes.come.empty() && sameButForMapAndRobugs(before, after)) return;

    Rest& rest = rest_.emplace(Rest{.after = {.map = isResized ? after.map : Map(),
                                              .designs = after.designs,
                                              .missiles = after.missiles,
                                              .chronicle = after.chronicle},
                                    .isResized = isResized});
    plainFields(rest.after) = plainFields(after);
    rest.removed.reserve(changes.gone.size());
    for (const Robug* robug : changes.gone) rest.removed.push_back(robug->id);
    rest.after.robugs.reserve(changes.come.size());
    for (const Robug* robug : changes.come) rest.after.robugs.push_back(*robug);
    for (std::uint32_t place = 0; place < changes.come.size(); ++place) {
        const Robug& robug = *changes.come[place];
        const auto old = std::ranges::lower_bound(changes.gone, robug.id, {}, &Robug::id);
        if (old == changes.gone.end() || (*old)->id != robug.id) continue;
        const KeyedDesign& had = before.designs[(*old)->design];
        const KeyedDesign& has = after.designs[robug.design];
        if (had.key != has.key && had.design != has.design) rest.rewired.push_back(place);
    }
}

void Patch::applyTo(Playfield& playfield) const {
    for (const MapWord& word : words_) playfield.map.setWord(word.y, word.word, word.walls, word.food);
    if (!rest_) return;
    Playfield patched = rest_->after;
    if (!rest_->isResized) patched.map = std::move(playfield.map);
    std::erase_if(playfield.robugs, [&removed = rest_->removed](const Robug& robug) {
        return std::ranges::binary_search(removed, robug.id);
    });
    playfield.robugs.insert(playfield.robugs.end(), patched.robugs.begin(), patched.robugs.end());
    patched.robugs = std::move(playfield.robugs);
    playfield = std::move(patched);
}

void Patch::drawOn(World& world) const {
    for (const MapWord& word : words_) {
        for (std::uint64_t left = word.changed; left != 0; left &= left - 1) {
            const int bit = std::countr_zero(left);
            const bool isWall = (word.walls >> bit & 1) != 0;
            const bool isFood = (word.food >> bit & 1) != 0;
            world.setCell({word.word * 64 + bit, word.y}, isWall ? Cell::Wall : isFood ? Cell::Food : Cell::Empty);
        }
    }
}

std::vector<std::pair<RobugId, KeyedDesign>> Patch::rewired() const {
    std::vector<std::pair<RobugId, KeyedDesign>> all;
    if (!rest_) return all;
    for (const std::uint32_t place : rest_->rewired) {
        const Robug& robug = rest_->after.robugs[place];
        all.emplace_back(robug.id, rest_->after.designs[robug.design]);
    }
    return all;
}

std::size_t Patch::bytes() const {
    return sizeof *this + words_.capacity() * sizeof(MapWord) +
           (rest_ ? bytesUsed(rest_->after) + rest_->removed.capacity() * sizeof(RobugId) +
                        rest_->rewired.capacity() * sizeof(std::uint32_t)
                  : 0);
}

}  // namespace robugs
