// The members of World that look up or change single things between ticks.

#include <algorithm>
#include <limits>
#include <numeric>
#include <tuple>
#include <unordered_set>

#include "core/base/error.h"
#include "core/base/words.h"
#include "core/world/held.h"
#include "core/world/options.h"
#include "core/world/parking.h"
#include "core/world/world.h"

namespace robugs {
namespace {

using engine::Place;

template <class Chosen>
std::vector<Point> placesById(const engine::Population& robugs, const Chosen& chosen) {
    std::vector<std::pair<RobugId, Point>> found;
    for (std::size_t i = 0; i < robugs.count; ++i)
        if (chosen(i)) found.emplace_back(robugs.id[i], robugs.place[i].point());
    std::ranges::sort(found);
    std::vector<Point> places(found.size());
    std::ranges::transform(found, places.begin(), [](const auto& entry) { return entry.second; });
    return places;
}

std::vector<DesignIndex> everyDesign(const std::vector<KeyedDesign>& designs) {
    std::vector<DesignIndex> all(designs.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

void requireDesign(const World& world, DesignIndex index) {
    if (index >= world.designs().size()) throw Error("the playfield has no such design");
}

}  // namespace

Cell World::cell(Point p) const {
    if (!bounds().contains(p)) return Cell::Wall;
    const engine::Content here = state_->grid.view()[Place::of(p)];
    if (here == engine::Content::Wall) return Cell::Wall;
    return here == engine::Content::Food ? Cell::Food : Cell::Empty;
}

bool World::hasRobugAt(Point p) const {
    return bounds().contains(p) && state_->grid.view()[Place::of(p)] == engine::Content::Robug;
}

std::optional<Robug> World::robugAt(Point p) const {
    if (!hasRobugAt(p)) return std::nullopt;
    return state_->robug(state_->robugAt(Place::of(p)));
}

std::vector<Missile> World::missilesInLine(Point through, Heading heading) const {
    std::vector<Missile> found;
    for (std::size_t i = 0; i < state_->shots.count; ++i)
        if (const Missile missile = state_->shots.missile(i);
            missile.fliesAlong(through, heading) && !state_->isSwallowed(state_->shots.place[i]))
            found.push_back(missile);
    return found;
}

std::vector<Point> World::locate(std::span<const RobugId> ids) const {
    const engine::Population& robugs = state_->robugs;
    if (ids.size() == 1) return placesById(robugs, [&](std::size_t i) { return robugs.id[i] == ids[0]; });
    const std::unordered_set<RobugId> wanted(ids.begin(), ids.end());
    return placesById(robugs, [&](std::size_t i) { return wanted.contains(robugs.id[i]); });
}

std::vector<Point> World::locateDesigns(const std::function<bool(DesignIndex)>& chosen) const {
    std::vector<bool> wanted(designs().size());
    for (DesignIndex design = 0; design < wanted.size(); ++design) wanted[design] = chosen(design);
    return placesById(state_->robugs, [&](std::size_t i) -> bool { return wanted[state_->robugs.design[i]]; });
}

bool World::setCell(Point p, Cell cell) {
    if (!bounds().contains(p) || hasRobugAt(p)) return false;
    constexpr std::array kContents{engine::Content::Empty, engine::Content::Wall, engine::Content::Food};
    if (cell == Cell::Wall) state_->swallowShotsAt(Place::of(p));
    state_->grid.view().set(Place::of(p), kContents[static_cast<std::size_t>(cell)]);
    return true;
}

RobugId World::addRobug(const Robug& robug) {
    engine::State& state = *state_;
    requireDesign(*this, robug.design);
    if (robug.id >= state.nextId) throw Error("a new robug cannot choose its own id");
    if (const CounterInfo* counter = findCounterOutOfRange(robug))
        throw Error("the robug's " + std::string(counter->key) + " is out of range");
    if (cell(robug.at) == Cell::Wall || hasRobugAt(robug.at) || population() >= kMaxRobugs) return 0;
    if (robug.id == 0 && state.nextId == std::numeric_limits<RobugId>::max()) return 0;
    const std::uint32_t index = state.add(robug);
    RobugId& id = state.robugs.id[index];
    if (id == 0) id = state.nextId++;
    return id;
}

std::optional<Robug> World::takeRobug(Point p) {
    std::optional<Robug> robug = robugAt(p);
    if (robug) state_->remove(state_->robugAt(Place::of(p)), engine::Content::Empty);
    return robug;
}

DesignIndex World::addDesign(const DesignPtr& design, std::string_view chassis) {
    if (arena().findChassis(chassis) == nullptr) chassis = {};
    const auto found = std::ranges::find_if(designs(), [&](const KeyedDesign& known) {
        return known.design->species() == design->species() && known.chassis == chassis &&
               known.design->circuit() == design->circuit();
    });
    if (found != designs().end()) {
        const auto index = static_cast<DesignIndex>(found - designs().begin());
        state_->roster.adopt(index);
        return index;
    }
    state_->wasEdited = true;
    return state_->roster.add({.key = unusedKey(designs(), nameFrom(design->circuit().name, "robug")),
                               .design = design,
                               .chassis = std::string(chassis)});
}

void World::setChassis(DesignIndex index, std::string_view chassis) {
    requireDesign(*this, index);
    if (!chassis.empty() && arena().findChassis(chassis) == nullptr) throw Error("the playfield has no such chassis");
    state_->roster.setChassis(index, std::string(chassis));
    state_->roster.adopt(index);
    state_->wasEdited = true;
}

void World::replaceDesign(DesignIndex index, const DesignPtr& design) {
    requireDesign(*this, index);
    engine::State& state = *state_;
    state.sweepShots();
    const KeyedDesign old = designs()[index];
    const std::string spareKey = unusedKey(designs(), parkingKey(old.key));
    auto kept = everyDesign(designs());
    const DesignIndex added = state.roster.add({.key = spareKey, .design = design, .chassis = old.chassis});
    for (std::uint32_t i = 0; i < state.robugs.count; ++i)
        if (state.robugs.design[i] == index)
            state.setDesign(i, added, carryMemory(state.robug(i).memory, *old.design, *design));
    state.roster.swapKeys(index, added);
    kept[index] = added;
    if (state.designsInUse()[index]) kept.push_back(index);
    state.keepOnlyDesigns(kept);
    state.wasEdited = true;
}

bool World::dropDesignIfUnused(DesignIndex index) {
    requireDesign(*this, index);
    state_->sweepShots();
    if (state_->designsInUse()[index]) return false;
    auto kept = everyDesign(designs());
    kept.erase(kept.begin() + index);
    state_->keepOnlyDesigns(kept);
    return true;
}

void World::setRules(const Rules& rules) {
    checkRules(rules);
    const auto ending = [](const Rules& of) {
        return std::tuple(of.lastTeamWins, of.timeLimit, of.fameToWinThousandths);
    };
    if (ending(rules) != ending(state_->rules)) state_->arena.verdict.reset();
    state_->optionLog.noteRules(tick(), state_->rules, rules);
    state_->rules = rules;
    state_->wasEdited = true;
}

void World::setArena(Arena arena) {
    checkArena(arena, bounds());
    for (DesignIndex i = 0; i < designs().size(); ++i)
        if (arena.findChassis(designs()[i].chassis) == nullptr) state_->roster.setChassis(i, {});
    state_->arena = std::move(arena);
    state_->wasEdited = true;
}

void World::setMarks(Marks marks) {
    checkMarks(marks, bounds());
    state_->marks = std::move(marks);
}

void World::setSeed(std::uint64_t seed) {
    if (seed > kMaxSeed) throw Error("seed must be 0 to " + std::to_string(kMaxSeed));
    state_->optionLog.noteSeed(tick(), state_->seed, seed);
    state_->seed = seed;
}

void World::setDescription(std::string name, std::string about) {
    state_->name = std::move(name);
    state_->about = std::move(about);
}

void World::setChallenge(std::shared_ptr<const Challenge> challenge) {
    state_->challenge = std::move(challenge);
}

void World::setExperiment(std::optional<ExperimentSetup> experiment) {
    if (experiment) checkExperimentSetup(*experiment);
    state_->experiment = std::move(experiment);
}

void World::setWantsFreshSeed(bool wants) {
    state_->wantsFreshSeed = wants;
}

}  // namespace robugs
