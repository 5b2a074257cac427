#include "core/history/fight_log.h"

namespace robugs {

bool FightLog::follow(const Recording& recording, std::uint64_t tick) {
    constexpr std::size_t kRobugTicksInAStretch = 100'000;
    if (!world_ || rows_.front().tick != recording.oldestTick() || world_->tick() > tick ||
        (world_->tick() > recording.oldestTick() && recording.revisionAt(world_->tick() - 1) != revision_) ||
        rows_.size() == 1) {
        const Moment& first = recording.checkpoints.front();
        rows_ = {{.tick = first.playfield->tick}};
        world_.reset();
        if (first.playfield->robugs.size() > kMostRobugs) return true;
        world_.emplace(*first.playfield);
        revision_ = first.revision;
    }
    Playfield before;
    for (std::size_t work = 0;
         world_->tick() < tick && rows_.size() <= kMostTicks && world_->population() <= kMostRobugs;
         work += 1 + before.robugs.size()) {
        if (work > kRobugTicksInAStretch) return false;
        revision_ = recording.replayEdits(*world_, revision_);
        world_->recordEvents(true);
        world_->snapshotInto(before);
        world_->step();
        logTick(before);
    }
    return true;
}

void FightLog::logTick(const Playfield& before) {
    Row row = rows_.back();
    row.tick = world_->tick();
    for (const Event& event : world_->events()) {
        if (event.kind != EventKind::Wounded && event.kind != EventKind::Hit && event.kind != EventKind::Killed)
            continue;
        const Robug* victim = before.findRobug(event.robug);
        if (victim == nullptr || !isTeam(victim->type)) continue;
        ++row.hits[teamNumber(victim->type)];
        const Robug* shooter = before.findRobug(event.other);
        const bool isTurned = event.kind == EventKind::Hit && before.rules.death != Death::None &&
                              (shooter == nullptr || shooter->type != victim->type);
        if (event.kind == EventKind::Killed || isTurned) ++row.losses[teamNumber(victim->type)];
    }
    rows_.push_back(row);
}

}  // namespace robugs
