#include "core/history/field_index.h"

#include <algorithm>
#include <atomic>
#include <utility>

namespace robugs {
namespace {

std::uint64_t nextIndexSerial() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

}  // namespace

FieldIndex::FieldIndex(const Playfield& playfield)
    : playfield_(playfield),
      serial_(nextIndexSerial()),
      robugPlaces_(playfield.robugs.size()),
      missilePlaces_(playfield.missiles.size()),
      ids_(playfield.robugs.size()),
      traits_(playfield.robugs.size()),
      headcount_{.tick = playfield.tick,
                 .nextId = playfield.nextId,
                 .byDesign = std::vector<std::uint32_t>(playfield.designs.size())} {
    for (std::size_t i = 0; const Robug& robug : playfield.robugs) {
        robugPlaces_.set(i, robug.at);
        ids_[i] = robug.id;
        ++headcount_.byType[static_cast<std::size_t>(robug.type)];
        // A World has yet to check the playfield.
        if (robug.design < playfield.designs.size()) ++headcount_.byDesign[robug.design];
        traits_[i++] = traitsOf(robug);
    }
    for (std::size_t i = 0; const Missile& missile : playfield.missiles) missilePlaces_.set(i++, missile.at);
}

FieldIndex::FieldIndex(std::shared_ptr<const Playfield> playfield) : FieldIndex(*playfield) {
    keptAlive_ = std::move(playfield);
}

Headcount FieldIndex::headcount() const {
    Headcount count = headcount_;
    count.food = playfield_.map.count(Cell::Food);
    return count;
}

const Robug* FieldIndex::findRobug(RobugId id) const {
    const auto found = std::find(ids_.begin(), ids_.end(), id);
    return found == ids_.end() ? nullptr : &playfield_.robugs[found - ids_.begin()];
}

const Robug* FieldIndex::robugAt(Point cell) const {
    const Robug* found = nullptr;
    forEachRobug(Rect::spanning(cell, cell), [&](const Robug& robug) { found = &robug; });
    return found;
}

}  // namespace robugs
