#include "core/arena/arena.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/base/error.h"
#include "core/base/words.h"
#include "core/circuit/parts.h"

namespace robugs {
namespace {

void checkLocations(const std::vector<VictoryLocation>& locations, Rect map) {
    if (locations.size() > kMaxLocations)
        throw Error(fmt::format("there can be at most {} victory locations", kMaxLocations));
    std::set<Point> taken;
    for (const VictoryLocation& location : locations) {
        const auto refuse = [&](std::string_view cause) {
            throw Error(fmt::format("the victory location at {} {} {}", location.at.x, location.at.y, cause));
        };
        if (!map.contains(location.at)) refuse("is outside the map");
        if (!taken.insert(location.at).second) refuse("is there twice");
        if (location.points < 0 || location.points > kMaxLocationPoints) refuse("must be worth 0 to 1,000,000 points");
        if (location.holder && !isTeam(*location.holder)) refuse("can be held only by a team");
    }
}

}  // namespace

const Chassis* Arena::findChassis(std::string_view key) const {
    const auto found = std::ranges::find(chassis, key, &Chassis::key);
    return found == chassis.end() ? nullptr : &*found;
}

void checkArena(const Arena& arena, Rect map) {
    if (arena.ground.extent().right > map.right || arena.ground.extent().bottom > map.bottom)
        throw Error("there is terrain or a zone outside the map");
    if (arena.chassis.size() > kMaxChassis) throw Error(fmt::format("there can be at most {} chassis", kMaxChassis));
    for (const Chassis& chassis : arena.chassis) {
        checkChassis(chassis);
        if (arena.findChassis(chassis.key) != &chassis)
            throw Error(fmt::format("two chassis are called {}", inQuotes(chassis.key)));
    }
    checkLocations(arena.locations, map);
    for (const TeamState& team : arena.teams)
        if (team.points < 0 || team.points > kMaxPoints || team.fame < 0 || team.fame > kFullFame ||
            team.radio >> kRadioChannels != 0)
            throw Error("a team's points, fame or radio are out of range");
    if (arena.verdict && arena.verdict->winner && !isTeam(*arena.verdict->winner)) throw Error("only a team can win");
}

}  // namespace robugs
