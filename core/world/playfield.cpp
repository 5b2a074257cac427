#include "core/world/playfield.h"

#include <algorithm>
#include <unordered_set>

#include "core/base/chance.h"
#include "core/world/options.h"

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

template <class Body>
std::uint64_t bodyHash(const Playfield& playfield, RobugId id, const Body& body) {
    const std::uint64_t packed = static_cast<std::uint64_t>(body.at.x) | static_cast<std::uint64_t>(body.at.y) << 16 |
                                 static_cast<std::uint64_t>(body.heading) << 32 |
                                 static_cast<std::uint64_t>(body.type) << 40 | std::uint64_t{body.isProtected} << 48;
    const std::uint64_t hash = hashed(hashed(id, packed), playfield.designs[body.design].design->species());
    const Chassis* chassis = playfield.chassisOf(body.design);
    return chassis != nullptr ? hashed(hash, digest(*chassis)) : hash;
}

std::uint64_t robugsHash(const Playfield& playfield) {
    std::uint64_t sum = 0;
    for (const Robug& robug : playfield.robugs) {
        std::uint64_t hash = hashed(bodyHash(playfield, robug.id, robug), robug.hunger);
        if (robug.kills != 0) hash = hashed(~hash, robug.kills);
        if (const Condition& is = robug.condition; is != Condition())
            for (const std::uint8_t fact : {is.damage, is.spent, is.reload, is.strain, is.exposed, is.hitFrom})
                hash = hashed(~hash, fact);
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
    for (const KeyedDesign& keyed : playfield.designs) {
        const Netlist& netlist = keyed.design->netlist();
        std::uint64_t hash = 0;
        for (std::size_t i = 0; i < netlist.nodes.size(); ++i) {
            const Netlist::Node& node = netlist.nodes[i];
            hash = hashed(hashed(hash, hashed(netlist.names[i])), hashed(info(node.kind).word));
            for (const int fact : {static_cast<int>(node.facing), node.inputs[0], node.inputs[1]})
                hash = hashed(hash, fact);
        }
        byDesign.push_back(hash);
    }
    std::uint64_t sum = 0;
    for (const Robug& robug : playfield.robugs) sum += hashed(robug.id, byDesign[robug.design]);
    for (const Missile& missile : playfield.missiles) sum += hashed(~missile.shooter, byDesign[missile.design]);
    return sum;
}

}  // namespace

const Robug* Playfield::findRobug(RobugId id) const {
    const auto found = std::ranges::find(robugs, id, &Robug::id);
    return found == robugs.end() ? nullptr : &*found;
}

const Robug* Playfield::robugAt(Point p) const {
    const auto found = std::ranges::find(robugs, p, &Robug::at);
    return found == robugs.end() ? nullptr : &*found;
}

std::vector<const Missile*> missilesByShooter(const Playfield& playfield) {
    std::vector<const Missile*> order;
    order.reserve(playfield.missiles.size());
    for (const Missile& missile : playfield.missiles) order.push_back(&missile);
    std::ranges::stable_sort(order, {}, &Missile::shooter);
    return order;
}

std::optional<DesignIndex> findDesign(const std::vector<KeyedDesign>& designs, std::string_view key) {
    const auto found = std::ranges::find(designs, key, &KeyedDesign::key);
    if (found == designs.end()) return std::nullopt;
    return static_cast<DesignIndex>(found - designs.begin());
}

std::string unusedKey(const std::vector<KeyedDesign>& designs, std::string_view wanted) {
    std::unordered_set<std::string_view> taken;
    for (const KeyedDesign& design : designs)
        if (design.key.starts_with(wanted)) taken.insert(design.key);
    std::string key(wanted);
    for (int number = 2; taken.contains(key); ++number) key = std::string(wanted) + "-" + std::to_string(number);
    return key;
}

void substituteDesign(Playfield& playfield, DesignIndex index, DesignPtr design) {
    playfield.designs.at(index).isMutant = false;
    DesignPtr& slot = playfield.designs[index].design;
    for (Robug& robug : playfield.robugs)
        if (robug.design == index) robug.memory = carryMemory(robug.memory, *slot, *design);
    slot = std::move(design);
}

std::uint64_t digest(const Playfield& playfield) {
    std::uint64_t hash = 0;
    for (const std::uint64_t part : {playfield.seed, playfield.tick, playfield.nextId, rulesHash(playfield.rules),
                                     mapHash(playfield.map), robugsHash(playfield), missilesHash(playfield)})
        hash = hashed(hash, part);
    if (const std::uint64_t arena = digest(playfield.arena); arena != digest(Arena())) hash = hashed(~hash, arena);
    return playfield.rules.mutationThousandths == 0 ? hash : hashed(hash, heritageHash(playfield));
}

std::size_t bytesUsed(const Playfield& playfield) {
    std::size_t bytes = sizeof playfield + playfield.chronicle.bytes() + playfield.name.size() +
                        playfield.about.size() + 2 * playfield.map.wallRow(0).size_bytes() * playfield.map.height() +
                        playfield.designs.capacity() * sizeof(KeyedDesign) +
                        playfield.robugs.capacity() * sizeof(Robug) + playfield.missiles.capacity() * sizeof(Missile);
    constexpr std::size_t kAllocationOverhead = 48;
    // A mutant dies out soon, and then only the copies keep its circuit, netlist and table alive.
    constexpr std::size_t kBytesPerMutantPart = 400;
    for (const KeyedDesign& keyed : playfield.designs)
        if (keyed.isMutant) bytes += kBytesPerMutantPart * keyed.design->netlist().nodes.size();
    for (const Robug& robug : playfield.robugs)
        if (robug.memory.wordCount() > 1) bytes += kAllocationOverhead + 8 * robug.memory.wordCount();
    return bytes;
}

}  // namespace robugs
