#include "core/history/wire_tracer.h"

#include <algorithm>
#include <utility>

#include "core/history/recording.h"

namespace robugs {

WireTracer::Answer WireTracer::trace(const Question& question, const std::function<bool()>& mayGoOn) {
    const std::uint64_t now = question.present->tick;
    const std::uint64_t first = now - std::min(question.reach, now - question.timeline.oldestTick);
    const std::uint64_t last = now + std::min(question.reach, question.timeline.newestTick - now);
    const Recording* recording = question.timeline.recording.get();
    if (std::exchange(robug_, question.robug) != question.robug) known_.clear();
    std::erase_if(known_, [&](const auto& entry) {
        const auto& [tick, known] = entry;
        return tick < first || tick > last || known.revision != recording->revisionAt(tick);
    });

    Answer answer{.firstTick = first};
    answer.bits.resize(question.wires.size());
    // The frame may hold edits that are not in the recording yet.
    const WireSample present = sampleWires(*question.present, robug_);
    const WireSample unknown;
    for (std::uint64_t tick = first; tick <= last; ++tick) {
        while (answer.isComplete && tick != now && !known_.contains(tick)) {
            stepTowards(*recording, tick);
            if (world_->tick() == tick) known_[tick] = {revision_, sampleWires(*world_, robug_)};
            answer.isComplete = mayGoOn();
        }
        const auto found = known_.find(tick);
        const WireSample& sample = tick == now ? present : found != known_.end() ? found->second.sample : unknown;
        for (std::size_t i = 0; i < question.wires.size(); ++i)
            answer.bits[i].push_back(sample.valueOf(question.wires[i]));
    }
    return answer;
}

void WireTracer::stepTowards(const Recording& recording, std::uint64_t tick) {
    const Moment& start = recording.checkpointFor(tick);
    const bool isOnTheWay = world_ && world_->tick() <= tick && world_->tick() + 1 >= start.playfield->tick &&
                            world_->tick() >= recording.oldestTick() &&
                            revision_ == recording.revisionAt(world_->tick());
    if (!isOnTheWay) {
        world_.emplace(*start.playfield);
        revision_ = start.revision;
    } else if (world_->tick() < tick) {
        world_->step();
    }
    revision_ = recording.replayEdits(*world_, revision_);
}

}  // namespace robugs
