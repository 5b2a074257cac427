#include "core/history/world_history.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "core/base/chance.h"
#include "core/base/phrases.h"
#include "core/history/bytes_used.h"
#include "core/history/patch.h"
#include "core/world/edits.h"

namespace robugs {
namespace {

/// A seek leaves checkpoints this many ticks before its goal, and at each power of it, for the steps back that follow.
constexpr std::uint64_t kSeekFoothold = 8;

void setUpForWatching(World& world) {
    world.setThreads(0);
    world.recordEvents(true);
}

/// The robugs whose own circuits the user edited between two moments, whether they have since died or been converted.
std::unordered_map<RobugId, KeyedDesign> rewiredRobugs(const Moment& start, const Moment& end,
                                                       const Recording& recording) {
    const Playfield& later = *end.playfield;
    std::unordered_map<RobugId, KeyedDesign> rewired;
    for (const LoggedEdit& edit : recording.edits) {
        if (edit.revision <= start.revision || edit.revision > end.revision) continue;
        for (const auto& [id, design] : edit.patch->rewired()) {
            const std::optional<DesignIndex> latest = findDesign(later.designs, design.key);
            rewired[id] = latest ? later.designs[*latest] : design;
        }
    }
    // The log may have forgotten its oldest edits. Unless hits convert, a design that is new tells of one.
    if (later.rules.death == Death::Converted) return rewired;
    std::vector<bool> isNew;
    for (const KeyedDesign& design : later.designs)
        isNew.push_back(!design.isMutant && !findDesign(start.playfield->designs, design.key));
    for (const Robug& robug : later.robugs)
        if (isNew[robug.design] && robug.id < start.playfield->nextId) rewired[robug.id] = later.designs[robug.design];
    return rewired;
}

/// Gives a world the options and circuits that the user has chosen by a later tick of its run.
void carryChoicesBack(const Playfield& later, const Playfield& start,
                      const std::unordered_map<RobugId, KeyedDesign>& rewired, World& world) {
    if (later.rules != start.rules) world.setRules(later.rules);
    if (later.seed != start.seed) world.setSeed(later.seed);
    world.setExperiment(later.experiment);
    world.setWantsFreshSeed(later.wantsFreshSeed);
    for (const KeyedDesign& design : later.designs) {
        if (design.isMutant) continue;
        const std::optional<DesignIndex> old = findDesign(start.designs, design.key);
        if (old && start.designs[*old].design != design.design)
            setSpeciesCircuit(world, std::span(&design.key, 1), design.design);
    }
    for (Robug robug : start.robugs) {
        const auto found = rewired.find(robug.id);
        if (found == rewired.end()) continue;
        const KeyedDesign& design = found->second;
        robug.memory = carryMemory(robug.memory, start.designOf(robug), *design.design);
        robug.design = world.addDesign(design.design, design.chassis);
        world.takeRobug(robug.at);
        world.addRobug(robug);
    }
}

}  // namespace

WorldHistory::WorldHistory(PlayfieldPtr playfield) : timeline_({playfield, 0}) {
    now_.mark.playfield = std::move(playfield);
}

void WorldHistory::apply(const std::string& label, const Edit& edit, Gesture gesture) {
    World& edited = world();
    if (gesture == kNoGesture || !open_ || open_->gesture != gesture) openStep(label, gesture);
    noteEdit();
    now_.mark = {nullptr, ++lastRevision_};
    const auto takeBack = [this] {
        if (open_) goTo(std::move(open_->before));
        open_.reset();
    };
    try {
        edit(edited);
    } catch (const Cancelled&) {
        takeBack();
        return;
    } catch (...) {
        takeBack();
        throw;
    }
    setUpForWatching(edited);  // the edit may have replaced the whole world
}

void WorldHistory::beginRun(const std::string& label) {
    openStep(label, kNoGesture);
    const bool isReplay = now_.mark.playfield->tick < timeline_.line().newestTick;
    if (isReplay || now_.revisionOfLastTick == now_.mark.revision) return;
    now_.latestStart = now_.mark;
    if (!now_.firstStart.playfield) now_.firstStart = now_.mark;
}

std::span<const Event> WorldHistory::tick() {
    logEdits();
    World& running = world();
    now_.mark.playfield = nullptr;
    if (running.tick() == timeline_.line().newestTick) now_.revisionOfLastTick = now_.mark.revision;
    running.step();
    std::span<const Event> events = running.events();
    if (now_.mark.revision != timeline_.line().revision) {
        eventsBeforeEdits_.assign(events.begin(), events.end());
        events = eventsBeforeEdits_;
        now_.mark.revision = timeline_.recording()->replayEdits(running, now_.mark.revision);
        setUpForWatching(running);
    }
    if (timeline_.noteTick(running)) timeline_.keep({present(), now_.mark.revision});
    return events;
}

void WorldHistory::undo() {
    closeStep();
    if (steps_.canUndo()) goTo(steps_.undo(captureState(), bytesUsed(*present())));
}

void WorldHistory::redo() {
    closeStep();
    if (steps_.canRedo()) goTo(steps_.redo(captureState(), bytesUsed(*present())));
}

void WorldHistory::reset() {
    closeStep();
    if (!now_.latestStart.playfield) return;
    steps_.record(std::string(phrase("Reset")), captureState(), bytesUsed(*present()));
    const Moment start = now_.latestStart.playfield->tick <= present()->tick ? now_.latestStart : now_.firstStart;
    const Moment earlier = start.playfield == now_.firstStart.playfield ? Moment() : now_.firstStart;
    const Moment later = now_.mark;
    const auto rewired = rewiredRobugs(start, later, *timeline_.recording());
    goTo({start, earlier, earlier, std::nullopt, {start.revision, start.playfield->tick}});
    if (later.revision == start.revision) return;
    noteEdit();
    carryChoicesBack(*later.playfield, *start.playfield, rewired, world());
    now_.mark = {nullptr, ++lastRevision_};
    logEdits();
}

void WorldHistory::seek(std::uint64_t tick, const Progress& progress) {
    closeStep();
    const std::uint64_t here = present()->tick;
    // With the end of the line at hand, charts go on showing all of it, and returning there needs no replay.
    if (tick < here && here == timeline_.line().newestTick) timeline_.keepIfAffordable(now_.mark);
    const RecordingPtr recording = timeline_.recording();
    const std::uint64_t goal = std::clamp(tick, recording->oldestTick(), timeline_.line().newestTick);
    if (goal == here) return;
    Moment start = recording->checkpointFor(goal);
    if (here < goal && here > start.playfield->tick) start = now_.mark;

    const std::uint64_t length = goal - start.playfield->tick;
    std::uint64_t foothold = kSeekFoothold;
    while (foothold * kSeekFoothold < length) foothold *= kSeekFoothold;
    std::vector<Moment> footholds;
    World replay(*start.playfield);
    std::uint64_t revision = recording->replayEdits(replay, start.revision);
    for (std::uint64_t left = length, sinceKept = 0; left > 0; --left, ++sinceKept) {
        report(progress, 1 - static_cast<double>(left) / static_cast<double>(length));
        if (left == foothold && left >= kSeekFoothold) {
            foothold /= kSeekFoothold;
            if (Timeline::isWorthKeeping(replay, std::exchange(sinceKept, 0)))
                footholds.push_back({snapshots_.take(replay), revision});
        }
        replay.setThreads(0);
        replay.step();
        revision = recording->replayEdits(replay, revision);
    }
    for (const Moment& moment : footholds) timeline_.keep(moment);
    now_.mark = {nullptr, revision};
    setUpForWatching(world_.emplace(std::move(replay)));
}

void WorldHistory::setTimelineBudget(std::size_t bytes) {
    timeline_.setBudget(bytes, beforeEdits_ ? beforeEdits_->mark : captureState().mark);
}

TimelineStatus WorldHistory::timeline() {
    const bool endsHere = beforeEdits_ && !sameContent(*beforeEdits_->mark.playfield, *present());
    const RecordingPtr& recording = timeline_.recording();
    return {recording->oldestTick(), endsHere ? present()->tick : timeline_.line().newestTick, timeline_.bytes(),
            recording};
}

PlayfieldPtr WorldHistory::present() {
    if (!now_.mark.playfield) now_.mark.playfield = snapshots_.take(world());
    return now_.mark.playfield;
}

HistoryStatus WorldHistory::status() {
    const bool hasOpenChange = open_ && openStepChangedAnything();
    const State& state = open_ && !hasOpenChange ? open_->before : now_;
    // Edits that lie ahead are unsaved work too.
    const std::uint64_t ahead = timeline_.line().revision;
    const std::uint64_t revision =
        ahead > state.mark.revision ? hashed(hashed(0, ahead), state.mark.revision) : state.mark.revision;
    const bool canReset = state.latestStart.playfield != nullptr;
    if (open_ && hasOpenChange) return {open_->label, "", canReset, revision};
    return {steps_.undoLabel(), steps_.redoLabel(), canReset, revision};
}

World& WorldHistory::world() {
    if (!world_) setUpForWatching(world_.emplace(*now_.mark.playfield));
    return *world_;
}

WorldHistory::State WorldHistory::captureState() {
    present();
    now_.line = timeline_.line();
    return now_;
}

void WorldHistory::goTo(State state) {
    now_ = std::move(state);
    world_.reset();
    beforeEdits_.reset();
    timeline_.follow(now_.line, now_.mark);
}

void WorldHistory::openStep(const std::string& label, Gesture gesture) {
    closeStep();
    open_ = {label, gesture, captureState()};
}

bool WorldHistory::openStepChangedAnything() {
    return open_ && !sameContent(*open_->before.mark.playfield, *present());
}

void WorldHistory::noteEdit() {
    if (beforeEdits_) return;
    beforeEdits_ = captureState();
    // A run that began at a later tick goes with the rest of the future.
    if (now_.latestStart.playfield && now_.latestStart.playfield->tick > present()->tick)
        now_.latestStart = now_.firstStart;
}

void WorldHistory::logEdits() {
    if (!beforeEdits_) return;
    if (sameContent(*beforeEdits_->mark.playfield, *present()))
        now_ = *beforeEdits_;
    else
        timeline_.logEdit(beforeEdits_->mark, now_.mark);
    beforeEdits_.reset();
}

void WorldHistory::closeStep() {
    logEdits();
    if (!open_) return;
    const bool changed = openStepChangedAnything();
    OpenStep step = std::move(*open_);
    open_.reset();
    const std::size_t bytes = bytesUsed(*step.before.mark.playfield);
    if (changed)
        steps_.record(std::move(step.label), std::move(step.before), bytes);
    else
        now_ = std::move(step.before);
}

}  // namespace robugs
