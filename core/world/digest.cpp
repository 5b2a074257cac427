// Scripts, checkpoints and shards keep digests, so a playfield's digest must be the same in every version.

#include "core/arena/ground_layers.h"
#include "core/base/chance.h"
#include "core/circuit/species.h"
#include "core/rules/counters.h"
#include "core/world/options.h"
#include "core/world/playfield.h"

namespace robugs {
namespace {

// Options at their defaults do not count, so a new option leaves every old digest as it was.
std::uint64_t rulesHash(const Rules& rules) {
    std::uint64_t sum = 0;
    for (const OptionInfo& option : allOptions())
        if (option.get(rules) != option.get(Rules())) sum += hashed(hashed(option.key), option.get(rules));
    return sum;
}

std::uint64_t mapHash(const Map& map) {
    std::uint64_t hash = hashed(map.width(), map.height());
    for (int y = 0; y < map.height(); ++y) {
        for (const std::uint64_t word : map.wallRow(y)) hash = hashed(hash, word);
        for (const std::uint64_t word : map.foodRow(y)) hash = hashed(hash, word);
    }
    return hash;
}

std::uint64_t teamCode(std::optional<RobugType> team) {
    return team ? static_cast<std::uint64_t>(*team) : 0;
}

// Chassis count only through the robugs and missiles that have them.
std::uint64_t arenaHash(const Arena& arena) {
    std::uint64_t hash = 0;
    for (int y = 0; y < arena.ground.extent().bottom; ++y) {
        hash = hashed(hash, arena.ground.row(y).size());
        for (const Plot plot : arena.ground.row(y)) {
            std::uint64_t code = 0;
            for (const GroundLayer& layer : kGroundLayers) code |= std::uint64_t{layer.get(plot)} << layer.digestShift;
            hash = hashed(hash, code);
        }
    }
    std::uint64_t locations = 0;
    for (const VictoryLocation& location : arena.locations)
        locations += hashed(hashed(hashed(location.at.x, location.at.y), location.points), teamCode(location.holder));
    hash = hashed(hash, locations);
    for (const TeamState& team : arena.teams) hash = hashed(hashed(hashed(hash, team.points), team.fame), team.radio);
    return arena.verdict ? hashed(hashed(hash, arena.verdict->tick), teamCode(arena.verdict->winner)) : hash;
}

// 0 if there are none.
std::uint64_t marksHash(const Marks& marks) {
    std::uint64_t sum = 0;
    marks.forEachIn(marks.reach(), [&](Point p, Mark here) {
        for (const Mark layer : kMarkLayers)
            if (includes(here, layer))
                sum += hashed(hashed(hashed(p.x, p.y), static_cast<std::uint64_t>(layer)), marks.ageOf(p, layer));
    });
    return sum;
}

std::uint64_t chassisHash(const Chassis& chassis) {
    std::uint64_t hash = chassis.isHard ? 1 : 2;
    for (const ChassisField& field : allChassisFields())
        if (chassis.*field.value != Chassis().*field.value) hash += hashed(hashed(field.key), chassis.*field.value);
    return hash;
}

template <class Body>
std::uint64_t bodyHash(const Playfield& playfield, RobugId id, const Body& body) {
    const std::uint64_t packed = static_cast<std::uint64_t>(body.at.x) | static_cast<std::uint64_t>(body.at.y) << 16 |
                                 static_cast<std::uint64_t>(body.heading) << 32 |
                                 static_cast<std::uint64_t>(body.type) << 40 | std::uint64_t{body.isProtected} << 48;
    const std::uint64_t hash = hashed(hashed(id, packed), playfield.designs[body.design].design->species());
    const Chassis* chassis = playfield.chassisOf(body.design);
    return chassis != nullptr ? hashed(hash, chassisHash(*chassis)) : hash;
}

// Those of format 1 count in a fixed way. Any later one counts by its key, and only when it is not 0.
std::uint64_t withCounters(std::uint64_t hash, const Robug& robug) {
    constexpr auto kFirstCondition = static_cast<std::size_t>(Counter::Damage);
    constexpr auto kFirstLater = static_cast<std::size_t>(Counter::HitFrom) + 1;
    hash = hashed(hash, robug.hunger);
    if (robug.kills != 0) hash = hashed(~hash, robug.kills);
    if (robug.condition != Condition())
        for (std::size_t i = kFirstCondition; i < kFirstLater; ++i) hash = hashed(~hash, kCounters[i].get(robug));
    for (const CounterInfo& counter : std::span(kCounters).subspan(kFirstLater))
        if (const int value = counter.get(robug); value != 0) hash = hashed(hashed(hash, hashed(counter.key)), value);
    return hash;
}

std::uint64_t robugsHash(const Playfield& playfield) {
    std::uint64_t sum = 0;
    for (const Robug& robug : playfield.robugs) {
        std::uint64_t hash = withCounters(bodyHash(playfield, robug.id, robug), robug);
        for (std::size_t i = 0; i < robug.memory.wordCount(); ++i)
            if (robug.memory.word(i) != 0) hash = hashed(hashed(hash, i), robug.memory.word(i));
        sum += hash;
    }
    return sum;
}

std::uint64_t missilesHash(const Playfield& playfield) {
    std::uint64_t hash = 0;
    for (const Missile* missile : missilesByShooter(playfield))
        hash = hashed(hashed(hash, bodyHash(playfield, missile->shooter, *missile)), missile->cellsLeft);
    return hash;
}

// A mutation picks its parts and wires by name, so where there is any, those shape the future too.
std::uint64_t heritageHash(const Playfield& playfield) {
    std::vector<std::uint64_t> byDesign;
    for (const KeyedDesign& keyed : playfield.designs) byDesign.push_back(hashWithNames(keyed.design->netlist()));
    std::uint64_t sum = 0;
    for (const Robug& robug : playfield.robugs) sum += hashed(robug.id, byDesign[robug.design]);
    for (const Missile& missile : playfield.missiles) sum += hashed(~missile.shooter, byDesign[missile.design]);
    return sum;
}

}  // namespace

std::uint64_t digest(const Playfield& playfield) {
    std::uint64_t hash = 0;
    for (const std::uint64_t part : {playfield.seed, playfield.tick, playfield.nextId, rulesHash(playfield.rules),
                                     mapHash(playfield.map), robugsHash(playfield), missilesHash(playfield)})
        hash = hashed(hash, part);
    if (const std::uint64_t arena = arenaHash(playfield.arena); arena != arenaHash(Arena()))
        hash = hashed(~hash, arena);
    if (const std::uint64_t marks = marksHash(playfield.marks); marks != 0)
        hash = hashed(hashed(hash, hashed("marks")), marks);
    return playfield.rules.mutationThousandths == 0 ? hash : hashed(hash, heritageHash(playfield));
}

}  // namespace robugs
