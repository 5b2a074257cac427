#include "core/breeding/judge.h"

#include <array>
#include <span>
#include <unordered_set>

#include "core/base/chance.h"
#include "core/world/polled_stepper.h"

namespace robugs::breeding {
namespace {

/// Follows the robugs of one design, their children and their converts through a run.
class FamilyTally {
public:
    FamilyTally(const Playfield& start, DesignIndex design) : converts_(start.rules.death == Death::Converted) {
        for (const Robug& robug : start.robugs)
            if (robug.design == design) members_.insert(robug.id);
        alive_ = members_.size();
    }

    void follow(std::span<const Event> events) {
        ticksLived_ += alive_;
        if (events.empty()) return;
        // Hits come first in a tick, and all at once.
        changingSides_.clear();
        for (const Event& event : events) {
            if (event.kind != EventKind::Hit && event.kind != EventKind::Killed) continue;
            if (has(event.other) == has(event.robug)) continue;
            if (has(event.other)) ++kills_;
            if (converts_) changingSides_.push_back(event.robug);
        }
        for (const RobugId id : changingSides_) {
            if (members_.erase(id) != 0) {
                --alive_;
            } else {
                join(id);
            }
        }
        for (const Event& event : events)
            if (event.kind == EventKind::Born && has(event.other)) join(event.robug);
        for (const Event& event : events) {
            if (event.kind == EventKind::Ate && has(event.robug)) ++eaten_;
            if ((event.kind == EventKind::Killed || event.kind == EventKind::Starved) && has(event.robug)) --alive_;
        }
    }

    std::uint64_t count(Goal goal) const {
        return std::array{eaten_, alive_, kills_, ticksLived_}[static_cast<std::size_t>(goal)];
    }
    /// Nothing that is still to come can change the count. The dead may have missiles in flight.
    bool isOver(Goal goal) const { return alive_ == 0 && goal != Goal::Kills && !converts_; }

private:
    bool has(RobugId id) const { return members_.contains(id); }
    void join(RobugId id) {
        members_.insert(id);
        ++alive_;
    }

    bool converts_;
    std::unordered_set<RobugId> members_;  ///< the dead too
    std::vector<RobugId> changingSides_;
    std::uint64_t alive_ = 0;
    std::uint64_t eaten_ = 0;
    std::uint64_t kills_ = 0;
    std::uint64_t ticksLived_ = 0;
};

class FamilyJudge : public Judge {
public:
    FamilyJudge(Playfield playfield, DesignIndex design, BreedSettings settings)
        : playfield_(std::move(playfield)), design_(design), settings_(std::move(settings)) {
        playfield_.chronicle = Chronicle(Chronicle::Mode::Never);
    }

    double score(const DesignPtr& candidate, const Poll& poll) const override {
        Playfield start = playfield_;
        substituteDesign(start, design_, candidate);
        std::uint64_t total = 0;
        for (int run = 0; run < settings_.seeds; ++run) {
            start.seed = (playfield_.seed + run) & kMaxSeed;
            total += play(start, poll);
        }
        return static_cast<double>(total) / settings_.seeds;
    }

    std::uint64_t fingerprint() const override {
        // The digest does not say which of two designs of one species a robug has.
        std::uint64_t family = 0;
        for (const Robug& robug : playfield_.robugs)
            if (robug.design == design_) family += mix(robug.id);
        return hashed(digest(playfield_), family);
    }

private:
    std::uint64_t play(const Playfield& start, const Poll& poll) const {
        World world(start);
        world.recordEvents(true);
        FamilyTally family(start, design_);
        PolledStepper stepper(world, poll);
        for (std::uint64_t tick = 0; tick < settings_.ticks && !family.isOver(settings_.goal); ++tick) {
            stepper.step();
            family.follow(world.events());
        }
        return family.count(settings_.goal);
    }

    Playfield playfield_;
    DesignIndex design_;
    BreedSettings settings_;
};

}  // namespace

std::unique_ptr<Judge> makeFamilyJudge(Playfield playfield, DesignIndex design, const BreedSettings& settings) {
    return std::make_unique<FamilyJudge>(std::move(playfield), design, settings);
}

}  // namespace robugs::breeding
