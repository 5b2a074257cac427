#include "core/world/survey.h"

#include "core/rules/energy.h"

namespace robugs {

std::string nameSharedBy(const Playfield& playfield, RobugType type) {
    const std::string* shared = nullptr;
    for (const Robug& robug : playfield.robugs) {
        if (robug.type != type) continue;
        const std::string* name = &playfield.designOf(robug).name();
        if (shared != nullptr && shared != name && *shared != *name) return {};
        shared = name;
    }
    return shared != nullptr ? *shared : std::string();
}

Standings standingsOf(const Playfield& playfield) {
    std::vector<const Chassis*> chassis;
    for (const KeyedDesign& design : playfield.designs) chassis.push_back(playfield.arena.findChassis(design.chassis));
    Standings standings = emptyStandings(playfield.arena);
    for (const Robug& robug : playfield.robugs)
        if (isTeam(robug.type))
            standings[teamNumber(robug.type)].add(chassis[robug.design], robug.condition.damage,
                                                  playfield.designOf(robug).partCount(),
                                                  playfield.arena.ground.at(robug.at).zone);
    return standings;
}

Headcount headcountOf(const Playfield& playfield) {
    Headcount count{.tick = playfield.tick,
                    .nextId = playfield.nextId,
                    .food = playfield.map.count(Cell::Food),
                    .byDesign = std::vector<std::uint32_t>(playfield.designs.size()),
                    .rules = playfield.rules,
                    .marks = playfield.marks.count()};
    for (const Robug& robug : playfield.robugs) {
        ++count.byType[static_cast<std::size_t>(robug.type)];
        ++count.byDesign[robug.design];
        if (robug.id < playfield.chronicle.firstUnwatched()) count.generations += robug.life.generation;
        if (hasEnergy(playfield.rules)) count.energy += energyOf(playfield.rules, robug.energy);
    }
    return count;
}

Chronicle chronicleUpToNow(const Playfield& playfield) {
    return playfield.chronicle.upTo(headcountOf(playfield), playfield.designs);
}

FamilyTree familyTreeOf(const Playfield& playfield) {
    return playfield.chronicle.treeWith(playfield.designs, playfield.tick);
}

std::vector<int> designHues(const Playfield& playfield) {
    const FamilyTree tree = familyTreeOf(playfield);
    std::vector<int> hues;
    hues.reserve(playfield.designs.size());
    for (const KeyedDesign& keyed : playfield.designs) {
        const auto place = tree.placeOf(keyed);
        hues.push_back(place ? tree[*place].hue : static_cast<int>(keyed.design->species() % 360));
    }
    return hues;
}

double estimatedAge(const Playfield& playfield, RobugId id) {
    const Chronicle& chronicle = playfield.chronicle;
    const std::size_t count = chronicle.sampleCount();
    if (count == 0 || id >= playfield.nextId) return 0;
    std::size_t after = 0;
    for (std::size_t end = count; after < end;) {
        const std::size_t middle = (after + end) / 2;
        if (chronicle.sample(middle).nextId <= id) {
            after = middle + 1;
        } else {
            end = middle;
        }
    }
    if (after == 0) return static_cast<double>(playfield.tick - chronicle.sample(0).tick);
    const Census& before = chronicle.sample(after - 1);
    const std::uint64_t endTick = after < count ? chronicle.sample(after).tick : playfield.tick;
    const RobugId endId = after < count ? chronicle.sample(after).nextId : playfield.nextId;
    const double bornLater = static_cast<double>(endId - 1 - id) / static_cast<double>(endId - before.nextId);
    return static_cast<double>(playfield.tick - endTick) + bornLater * static_cast<double>(endTick - before.tick);
}

}  // namespace robugs
