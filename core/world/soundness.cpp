#include "core/world/soundness.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "core/base/error.h"
#include "core/base/words.h"
#include "core/rules/counters.h"
#include "core/world/options.h"

namespace robugs {
namespace {

using Objection = std::optional<std::string>;

Objection wholeFault(const Playfield& playfield) {
    if (playfield.robugs.size() > kMaxRobugs) return "there are more robugs than the limit of 4,194,304";
    if (playfield.seed > kMaxSeed) return fmt::format("seed must be 0 to {}", kMaxSeed);
    if (playfield.nextId == 0) return "next_id must be at least 1";
    std::unordered_set<std::string_view> keys;
    for (const auto& [key, design, isMutant, chassis] : playfield.designs) {
        if (!isName(key)) return fmt::format("design {} needs a key of ASCII letters, digits, _ and -", inQuotes(key));
        if (!design) return fmt::format("design {} has no circuit", inQuotes(key));
        if (!keys.insert(key).second) return fmt::format("two designs are called {}", inQuotes(key));
        if (!chassis.empty() && playfield.arena.findChassis(chassis) == nullptr)
            return fmt::format("design {} has the chassis {}, which is not there", inQuotes(key), inQuotes(chassis));
    }
    try {
        checkRules(playfield.rules);
        checkArena(playfield.arena, playfield.map.bounds());
        checkMarks(playfield.marks, playfield.map.bounds());
    } catch (const Error& error) {
        return error.what();
    }
    return std::nullopt;
}

template <class Body>
Objection bodyFault(const Playfield& playfield, std::string_view what, RobugId id, const Body& body) {
    const Map& map = playfield.map;
    const Point at = body.at;
    if (!map.contains(at))
        return fmt::format("the {} at {} {} is outside the map, which is {} by {}", what, at.x, at.y, map.width(),
                           map.height());
    if (map.at(at) == Cell::Wall) return fmt::format("the {} at {} {} is on a wall", what, at.x, at.y);
    if (body.design >= playfield.designs.size()) return fmt::format("the {} at {} {} has no design", what, at.x, at.y);
    if (id == 0 || id >= playfield.nextId) return fmt::format("id {} must be at least 1 and less than next_id", id);
    return std::nullopt;
}

Objection robugFault(const Playfield& playfield, const Robug& robug, std::vector<bool>& taken) {
    if (Objection cause = bodyFault(playfield, "robug", robug.id, robug)) return cause;
    const Point at = robug.at;
    if (playfield.map.at(at) == Cell::Food)
        return fmt::format("the robug at {} {} is on food; it needs an empty cell", at.x, at.y);
    auto cell = taken[static_cast<std::size_t>(at.y) * playfield.map.width() + at.x];
    if (cell) return fmt::format("the cell at {} {} is already occupied by another robug", at.x, at.y);
    cell = true;
    if (const CounterInfo* counter = findCounterOutOfRange(robug))
        return fmt::format("{} must be 0 to {}", counter->key, counter->maximum);
    return std::nullopt;
}

// The later of two robugs that share an id.
std::optional<std::size_t> findRepeatedId(const std::vector<Robug>& robugs) {
    std::vector<RobugId> ids(robugs.size());
    std::ranges::transform(robugs, ids.begin(), &Robug::id);
    if (!std::ranges::is_sorted(ids)) std::ranges::sort(ids);
    const auto repeated = std::ranges::adjacent_find(ids);
    if (repeated == ids.end()) return std::nullopt;
    const auto first = std::ranges::find(robugs, *repeated, &Robug::id);
    return std::ranges::find(first + 1, robugs.end(), *repeated, &Robug::id) - robugs.begin();
}

}  // namespace

std::optional<PlayfieldFault> findFault(const Playfield& playfield) {
    using In = PlayfieldFault::In;
    if (Objection cause = wholeFault(playfield)) return PlayfieldFault{In::Playfield, 0, *cause};

    std::vector<bool> taken(static_cast<std::size_t>(playfield.map.width()) * playfield.map.height());
    for (std::size_t i = 0; i < playfield.robugs.size(); ++i)
        if (Objection cause = robugFault(playfield, playfield.robugs[i], taken))
            return PlayfieldFault{In::Robug, i, *cause};
    if (const auto i = findRepeatedId(playfield.robugs))
        return PlayfieldFault{In::Robug, *i, fmt::format("id {} is used twice", playfield.robugs[*i].id)};

    for (std::size_t i = 0; i < playfield.missiles.size(); ++i) {
        const Missile& missile = playfield.missiles[i];
        if (Objection cause = bodyFault(playfield, "missile", missile.shooter, missile))
            return PlayfieldFault{In::Missile, i, *cause};
        if (missile.cellsLeft < 1 || missile.cellsLeft > kMaxRange)
            return PlayfieldFault{In::Missile, i, fmt::format("left must be 1 to {}", kMaxRange)};
    }
    return std::nullopt;
}

}  // namespace robugs
