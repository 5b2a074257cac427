#include "core/history/timeline.h"

#include <algorithm>
#include <bit>
#include <limits>

#include "core/history/patch.h"
#include "core/world/world.h"

namespace robugs {
namespace {

// Work is counted in what one robug costs in one tick, so that checkpoints do not depend on the clock.
constexpr std::uint64_t kWorkOfEmptyTick = 64;
constexpr std::uint64_t kCellsCopiedPerWork = 128;
/// A few milliseconds.
constexpr std::uint64_t kLeastWorkPerCheckpoint = 1 << 17;
/// A run works this many times as long as a checkpoint takes, before it makes the next.
constexpr std::uint64_t kWorkPerCheckpointCost = 64;

/// Thinning looks at every one, and a tiny world could fit a million.
constexpr std::size_t kMostCheckpoints = 4096;
/// The latest to be made are spared, since stepping back needs them, but never more than half.
constexpr std::size_t kCheckpointsSpared = 32;

std::uint64_t workOfTick(const World& world) {
    return world.population() + kWorkOfEmptyTick;
}

std::uint64_t workOfCheckpoint(const World& world) {
    const Rect bounds = world.bounds();
    return world.population() + static_cast<std::uint64_t>(bounds.width()) * bounds.height() / kCellsCopiedPerWork;
}

}  // namespace

Timeline::Timeline(const Moment& start) : line_{start.revision, start.playfield->tick}, lineBase_(start.revision) {
    addCheckpoint(start);
}

void Timeline::follow(Line line, const Moment& present) {
    const Key now{present.revision, present.playfield->tick};
    line_ = line;
    traceLine();
    if (!isOnLine(now)) {
        line_ = {now.first, now.second};
        traceLine();
    }
    const auto leadsHere = [&](const Checkpoint& kept) { return kept.key <= now && isOnLine(kept.key); };
    if (std::ranges::none_of(checkpoints_, leadsHere)) keep(present);
}

void Timeline::logEdit(const Moment& before, const Moment& after) {
    const std::uint64_t tick = after.playfield->tick;
    if (tick == before.playfield->tick) {
        const auto patch = std::make_shared<const Patch>(*before.playfield, *after.playfield);
        log_[after.revision] = {{tick, after.revision, patch}, before.revision};
        logBytes_ += patch->bytes();
    }
    follow({after.revision, tick}, after);
    fitBudget(after);
}

bool Timeline::noteTick(const World& world) {
    line_.newestTick = std::max(line_.newestTick, world.tick());
    workSinceCheckpoint_ += workOfTick(world);
    if (workSinceCheckpoint_ < std::max(kLeastWorkPerCheckpoint, kWorkPerCheckpointCost * workOfCheckpoint(world)))
        return false;
    workSinceCheckpoint_ = 0;
    return checkpoints_.size() > 1 || checkpointTally_.bytes() + world.population() * sizeof(Robug) <= budget_;
}

bool Timeline::isWorthKeeping(const World& world, std::uint64_t ticks) {
    return ticks * workOfTick(world) >= std::max(kLeastWorkPerCheckpoint, 4 * workOfCheckpoint(world));
}

void Timeline::keep(const Moment& present) {
    addCheckpoint(present);
    fitBudget(present);
}

void Timeline::keepIfAffordable(const Moment& present) {
    if (logBytes_ <= budget_ / 2) keep(present);
}

void Timeline::setBudget(std::size_t bytes, const Moment& present) {
    budget_ = bytes;
    fitBudget(present);
}

const RecordingPtr& Timeline::recording() {
    if (recording_) return recording_;
    Recording made{.edits = lineEdits_};
    for (const Checkpoint& kept : checkpoints_)
        if (isOnLine(kept.key)) made.checkpoints.push_back({kept.playfield, kept.key.first});
    return recording_ = std::make_shared<const Recording>(std::move(made));
}

void Timeline::traceLine() {
    lineEdits_.clear();
    lineBase_ = line_.revision;
    for (auto entry = log_.find(lineBase_); entry != log_.end(); entry = log_.find(lineBase_)) {
        lineEdits_.push_back(entry->second.edit);
        lineBase_ = entry->second.parent;
    }
    std::ranges::reverse(lineEdits_);
    recording_.reset();
}

bool Timeline::isOnLine(Key key) const {
    const auto [revision, tick] = key;
    const auto next = std::ranges::upper_bound(lineEdits_, revision, {}, &LoggedEdit::revision);
    return revision == (next == lineEdits_.begin() ? lineBase_ : std::prev(next)->revision) &&
           tick <= (next == lineEdits_.end() ? line_.newestTick : next->tick);
}

void Timeline::addCheckpoint(const Moment& moment) {
    const Key key{moment.revision, moment.playfield->tick};
    const auto place = std::ranges::lower_bound(checkpoints_, key, {}, &Checkpoint::key);
    recording_.reset();
    if (place != checkpoints_.end() && place->key == key) return;
    const auto index = place - checkpoints_.begin();
    // Room first, so that a checkpoint is never counted without being kept.
    checkpoints_.reserve(std::bit_ceil(checkpoints_.size() + 1));
    // The first is made on the thread that opens the world, which must not wait.
    checkpointTally_.add(*moment.playfield, !checkpoints_.empty());
    checkpoints_.insert(checkpoints_.begin() + index, {key, moment.playfield, ++lastSerial_});
}

void Timeline::dropCheckpoint(std::size_t index) {
    checkpointTally_.remove(*checkpoints_[index].playfield);
    checkpoints_.erase(checkpoints_.begin() + static_cast<std::ptrdiff_t>(index));
    recording_.reset();
}

void Timeline::dropEntry(std::uint64_t revision) {
    logBytes_ -= log_.extract(revision).mapped().edit.patch->bytes();
}

void Timeline::fitBudget(const Moment& present) {
    while (bytes() > budget_ || checkpoints_.size() > kMostCheckpoints) {
        if (dropCheckpointOffLine()) continue;
        if (logBytes_ > budget_ / 2 && (dropEntriesOffLine() || forgetOldest(present))) continue;
        if (!thin(present.playfield->tick)) return;
    }
}

bool Timeline::dropCheckpointOffLine() {
    for (std::size_t i = checkpoints_.size(); i-- > 0;) {
        if (isOnLine(checkpoints_[i].key)) continue;
        dropCheckpoint(i);
        return true;
    }
    return false;
}

bool Timeline::dropEntriesOffLine() {
    if (log_.size() == lineEdits_.size()) return false;
    for (auto entry = log_.begin(); entry != log_.end() && logBytes_ > budget_ / 2;) {
        const std::uint64_t revision = entry++->first;
        if (!std::ranges::binary_search(lineEdits_, revision, {}, &LoggedEdit::revision)) dropEntry(revision);
    }
    return true;
}

// By the time that these two are tried, every checkpoint is on the line.

bool Timeline::forgetOldest(const Moment& present) {
    if (lineEdits_.empty() || lineEdits_.front().revision > present.revision) return false;
    // The first checkpoint from which the oldest edit is not needed.
    const Key wanted{lineEdits_.front().revision, 0};
    auto heir = std::ranges::lower_bound(checkpoints_, wanted, {}, &Checkpoint::key);
    if (heir == checkpoints_.end() || heir->key > Key(present.revision, present.playfield->tick)) {
        addCheckpoint(present);
        heir = std::ranges::lower_bound(checkpoints_, wanted, {}, &Checkpoint::key);
    }
    const Key oldest = heir->key;
    while (checkpoints_.front().key != oldest) dropCheckpoint(0);
    for (const LoggedEdit& edit : lineEdits_)
        if (edit.revision <= oldest.first) dropEntry(edit.revision);
    traceLine();
    return true;
}

/// Drops the checkpoint that leaves the least gap for its distance. Gaps grow only with the fourth root of that, since
/// the slowest seek is as slow as the widest gap.
bool Timeline::thin(std::uint64_t presentTick) {
    const std::size_t count = checkpoints_.size();
    const std::uint64_t sparedFrom = lastSerial_ + 1 - std::min(kCheckpointsSpared, (count - 1) / 2);
    std::size_t chosen = 0;
    double leastLoss = std::numeric_limits<double>::infinity();
    for (std::size_t i = 1; i < count; ++i) {
        if (checkpoints_[i].serial >= sparedFrom) continue;
        const std::uint64_t tick = checkpoints_[i].key.second;
        const std::uint64_t next = i + 1 < count ? checkpoints_[i + 1].key.second : line_.newestTick;
        const auto gap = static_cast<double>(next - checkpoints_[i - 1].key.second);
        const auto distance = static_cast<double>(std::max(tick, presentTick) - std::min(tick, presentTick));
        const double loss = gap * gap * gap * gap / (distance + 1);
        if (loss >= leastLoss) continue;
        leastLoss = loss;
        chosen = i;
    }
    if (chosen != 0) dropCheckpoint(chosen);
    return chosen != 0;
}

}  // namespace robugs
