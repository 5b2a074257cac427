#include "core/arena/formulas.h"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace robugs {
namespace {

constexpr std::uint64_t kCountsPerFameRate = 150;
constexpr std::int64_t kFameRateStep = kFullFame / 1000;

unsigned headingsToward(Rect goal, Point from) {
    const auto bit = [](Heading heading, bool isSet) { return (isSet ? 1U : 0U) << static_cast<int>(heading); };
    return bit(Heading::North, from.y >= goal.bottom) | bit(Heading::East, from.x < goal.left) |
           bit(Heading::South, from.y < goal.top) | bit(Heading::West, from.x >= goal.right);
}

}  // namespace

int hitChance(const Chassis* shooter, const Chassis* target, Terrain terrain, int distance, const Rules& rules,
              int guns) {
    const int burden = shooter != nullptr ? rules.gunWeight * std::max(guns - 1, 0) : 0;
    const int percent = orPlain(shooter).accuracy - burden - orPlain(target).defence - info(terrain).defence;
    std::int64_t chance = std::int64_t{std::max(percent, 0)} * (kCertain / 100);
    if (shooter != nullptr && rules.accuracyFalloffThousandths < 1000)
        for (int cell = 1; cell < distance && chance > 0; ++cell)
            chance = chance * rules.accuracyFalloffThousandths / 1000;
    return static_cast<int>(std::min<std::int64_t>(chance, kCertain));
}

unsigned objectiveHeadings(const Arena& arena, Point at, RobugType type) {
    const bool lacksAny = std::ranges::any_of(arena.locations, [&](const auto& place) { return place.holder != type; });
    if (!lacksAny && arena.ground.hill().width() > 0) return headingsToward(arena.ground.hill(), at);
    unsigned headings = 0;
    int nearest = std::numeric_limits<int>::max();
    for (const VictoryLocation& location : arena.locations) {
        const int distance = std::abs(location.at.x - at.x) + std::abs(location.at.y - at.y);
        if ((lacksAny && location.holder == type) || distance > nearest) continue;
        headings = (distance == nearest ? headings : 0) | headingsToward(Rect::spanning(location.at, location.at), at);
        nearest = distance;
    }
    return headings;
}

int nextFame(int fame, int share, std::uint64_t count) {
    if (fame + share == 0) return 0;
    const auto steps = static_cast<std::int64_t>(std::min<std::uint64_t>(count / kCountsPerFameRate + 1, 1000));
    return static_cast<int>(
        std::clamp<std::int64_t>(fame + steps * kFameRateStep * (share - fame) / (share + fame), 0, kFullFame));
}

}  // namespace robugs
