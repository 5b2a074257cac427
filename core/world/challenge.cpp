#include "core/world/challenge.h"

#include <fmt/format.h>

#include "core/base/error.h"

namespace robugs {
namespace {

void adoptCaseLayout(Playfield& field, const Playfield& layout) {
    field.map = layout.map;
    field.robugs = layout.robugs;
    field.missiles = layout.missiles;
    field.nextId = layout.nextId;
    field.marks = layout.marks;
    field.arena.ground = layout.arena.ground;
    field.arena.locations = layout.arena.locations;
    const auto own = [&](DesignIndex index) { return findDesign(field.designs, layout.designs[index].key).value(); };
    for (Robug& robug : field.robugs) {
        const Design& before = layout.designOf(robug);
        robug.design = own(robug.design);
        robug.memory = carryMemory(robug.memory, before, field.designOf(robug));
    }
    for (Missile& missile : field.missiles) missile.design = own(missile.design);
}

}  // namespace

bool Challenge::allows(PartKind kind) const {
    return !parts || kind == PartKind::Chip || info(kind).role == PartRole::Pin || std::ranges::count(*parts, kind) > 0;
}

Playfield caseOf(const Playfield& playfield, std::size_t number) {
    Playfield field = playfield;
    field.chronicle = {};
    for (KeyedDesign& lost : designsLostToChallenge(playfield)) field.designs.push_back(std::move(lost));
    Challenge one = *playfield.challenge;
    one.cases.clear();
    if (number > 0) {
        const ChallengeCase& given = playfield.challenge->cases.at(number - 1);
        if (given.layout) adoptCaseLayout(field, *given.layout);
        field.seed = given.seed.value_or(field.seed);
        field.rules = given.rules.value_or(field.rules);
        one.aim.target = given.target.value_or(one.aim.target);
        one.aim.ticks = given.ticks.value_or(one.aim.ticks);
        one.pattern = given.pattern.value_or(one.pattern);
        one.table = given.table.value_or(one.table);
    }
    field.challenge = std::make_shared<const Challenge>(std::move(one));
    return field;
}

ChallengeCase caseLike(const Playfield& other, const Playfield& playfield, const std::string& design) {
    requireCaseSize(other);
    Playfield layout = other;
    layout.chronicle = {};
    layout.challenge = nullptr;
    const Species tried = playfield.designs[findDesign(playfield.designs, design).value()].design->species();
    std::vector<KeyedDesign> taken = playfield.designs;
    for (KeyedDesign& keyed : layout.designs) {
        const std::optional<DesignIndex> namesake = findDesign(taken, keyed.key);
        if (keyed.key == design || keyed.design->species() == tried)
            keyed.key = design;
        else if (namesake && taken[*namesake].design->species() != keyed.design->species())
            keyed.key = unusedKey(taken, keyed.key);
        taken.push_back(keyed);
    }
    for (Robug& robug : layout.robugs) robug.memory = {};
    return {.layout = std::make_shared<const Playfield>(std::move(layout)), .seed = other.seed};
}

void requireCaseSize(const Playfield& layout) {
    if (std::max(layout.map.width(), layout.map.height()) > kMaxCaseSide ||
        layout.robugs.size() + layout.missiles.size() > kMaxCaseRobugs)
        throw Error(fmt::format("a further case can have at most {} cells to a side, and {} robugs and missiles",
                                kMaxCaseSide, kMaxCaseRobugs));
}

std::vector<KeyedDesign> designsLostToChallenge(const Playfield& playfield) {
    std::vector<KeyedDesign> lost;
    if (!playfield.challenge) return lost;
    const auto need = [&](KeyedDesign keyed) {
        if (findDesign(playfield.designs, keyed.key) || findDesign(lost, keyed.key)) return;
        if (playfield.arena.findChassis(keyed.chassis) == nullptr) keyed.chassis.clear();
        lost.push_back(std::move(keyed));
    };
    for (const ChallengeCase& given : playfield.challenge->cases) {
        if (!given.layout) continue;
        for (const Robug& robug : given.layout->robugs) need(given.layout->designs[robug.design]);
        for (const Missile& missile : given.layout->missiles) need(given.layout->designs[missile.design]);
    }
    need({playfield.challenge->design, makeDesign(Circuit())});
    return lost;
}

}  // namespace robugs
