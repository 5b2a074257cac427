#include "core/world/world.h"

#include "core/base/error.h"
#include "core/engine/phases.h"
#include "core/world/held.h"
#include "core/world/plain_fields.h"
#include "core/world/soundness.h"

namespace robugs {

engine::State& engine::State::of(World& world) {
    return *world.state_;
}

World::World(const Playfield& playfield) {
    if (const auto fault = findFault(playfield)) throw Error(fault->cause);
    state_ = std::make_unique<Held>(playfield.map);
    Held& state = *state_;
    plainFields(state) = plainFields(playfield);
    state.chronicle = playfield.chronicle;
    for (const KeyedDesign& design : playfield.designs) state.roster.add(design);
    state.robugs.reserve(playfield.robugs.size());
    if (state.chronicle.watch()) state.robugs.keepLives();
    for (const Robug& robug : playfield.robugs) state.add(robug);
    for (const Missile& missile : playfield.missiles) state.shots.add(missile);
    engine::prepare(state);
}

World::World(const World& other) : state_(std::make_unique<Held>(*other.state_)) {}
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

World& World::operator=(const World& other) {
    if (this == &other) return *this;
    // Assigning in place reuses the storage, which makes resetting a small world cheap.
    if (state_) {
        *state_ = *other.state_;
    } else {
        *this = World(other);
    }
    return *this;
}

void World::step() {
    engine::step(*state_);
}

Playfield World::snapshot() const {
    Playfield playfield;
    snapshotInto(playfield);
    return playfield;
}

void World::snapshotInto(Playfield& playfield) const {
    Held& state = *state_;
    plainFields(playfield) = plainFields(state);
    playfield.chronicle = state.chronicle;
    state.grid.copyTo(playfield.map);
    playfield.designs = state.roster.designs();
    playfield.robugs.resize(state.robugs.count);
    for (std::uint32_t i = 0; i < state.robugs.count; ++i) playfield.robugs[i] = state.robug(i);
    playfield.missiles.clear();
    playfield.missiles.reserve(state.shots.count);
    for (std::size_t i = 0; i < state.shots.count; ++i)
        if (!state.isSwallowed(state.shots.place[i])) playfield.missiles.push_back(state.shots.missile(i));
}

std::uint64_t World::tick() const {
    return state_->tick;
}

std::uint64_t World::seed() const {
    return state_->seed;
}

std::size_t World::population() const {
    return state_->robugs.count;
}

Rect World::bounds() const {
    return {0, 0, state_->grid.width(), state_->grid.height()};
}

const Rules& World::rules() const {
    return state_->rules;
}

const Arena& World::arena() const {
    return state_->arena;
}

const Marks& World::marks() const {
    return state_->marks;
}

const std::vector<KeyedDesign>& World::designs() const {
    return state_->roster.designs();
}

const Totals& World::totals() const {
    return state_->totals;
}

Chronicle World::chronicleUpToNow() const {
    return state_->chronicle.upTo(engine::headcount(*state_), designs());
}

std::span<const Event> World::events() const {
    return state_->events;
}

void World::recordEvents(bool on) {
    state_->recordsEvents = on;
}

}  // namespace robugs
