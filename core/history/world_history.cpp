#include "core/history/world_history.h"

#include <utility>

#include "core/base/progress.h"

namespace robugs {
namespace {

void setUpForWatching(World& world) {
    world.setThreads(0);
    world.recordEvents(true);
}

}  // namespace

WorldHistory::WorldHistory(PlayfieldPtr playfield) {
    now_.mark.playfield = std::move(playfield);
}

void WorldHistory::apply(const std::string& label, const Edit& edit, Gesture gesture) {
    World& edited = world();
    if (gesture == kNoGesture || !open_ || open_->gesture != gesture) openStep(label, gesture);
    now_.mark = {nullptr, ++lastRevision_};
    try {
        edit(edited);
    } catch (const Cancelled&) {
        if (open_) goTo(std::move(open_->before));
        open_.reset();
        return;
    }
    setUpForWatching(edited);  // the edit may have replaced the whole world
}

void WorldHistory::beginRun(const std::string& label) {
    openStep(label, kNoGesture);
    if (now_.revisionOfLastTick == now_.mark.revision) return;
    now_.latestStart = now_.mark;
    if (!now_.firstStart.playfield) now_.firstStart = now_.mark;
}

std::span<const Event> WorldHistory::tick() {
    World& running = world();
    now_.mark.playfield = nullptr;
    now_.revisionOfLastTick = now_.mark.revision;
    running.step();
    return running.events();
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
    steps_.record("Reset", captureState(), bytesUsed(*present()));
    const bool isFirstRun = now_.latestStart.playfield == now_.firstStart.playfield;
    const Mark earlier = isFirstRun ? Mark() : now_.firstStart;
    goTo({now_.latestStart, earlier, earlier, std::nullopt});
}

PlayfieldPtr WorldHistory::present() {
    if (!now_.mark.playfield) now_.mark.playfield = snapshots_.take(world());
    return now_.mark.playfield;
}

HistoryStatus WorldHistory::status() {
    if (open_ && openStepChangedAnything())
        return {open_->label, "", now_.latestStart.playfield != nullptr, now_.mark.revision};
    const State& state = open_ ? open_->before : now_;
    return {steps_.undoLabel(), steps_.redoLabel(), state.latestStart.playfield != nullptr, state.mark.revision};
}

World& WorldHistory::world() {
    if (!world_) setUpForWatching(world_.emplace(*now_.mark.playfield));
    return *world_;
}

WorldHistory::State WorldHistory::captureState() {
    present();
    return now_;
}

void WorldHistory::goTo(State state) {
    now_ = std::move(state);
    world_.reset();
}

void WorldHistory::openStep(const std::string& label, Gesture gesture) {
    closeStep();
    open_ = {label, gesture, captureState()};
}

bool WorldHistory::openStepChangedAnything() {
    return open_ && !sameContent(*open_->before.mark.playfield, *present());
}

void WorldHistory::closeStep() {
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
