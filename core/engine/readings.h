#pragma once

#include <array>
#include <optional>
#include <utility>

#include "core/arena/formulas.h"
#include "core/rules/counters.h"
#include "core/rules/energy.h"
#include "core/rules/marks.h"

// What each detector reads, for the tick and for whatever explains it. `self` is one robug in its world: the engine's
// is RobugView, and a snapshot's is in world/senses.cpp.

namespace robugs::engine {

/// What a look along a beam met.
struct Sighting {
    enum class Of : std::uint8_t { Nothing, Edge, Wall, Food, Robug, Friend, Enemy, HiddenEnemy };

    Of what = Of::Nothing;
    int cells = 0;  ///< that it entered
};

/// Looking for an obstacle does not ask who a robug is.
enum class Sought : std::uint8_t { Obstacle, Robug, Food };

/// What one detector finds.
struct Finding {
    bool value = false;
    int cells = 0;  ///< that it looked at, up to and including the one that settles the answer
};

template <PartKind Kind>
struct Detector {};

inline Finding isAmong(Heading side, unsigned headings) {
    return {(headings >> static_cast<int>(side) & 1) != 0};
}

Finding radar(const auto& self, Heading side, Sought sought, Sighting::Of wanted) {
    const Sighting met =
        self.look(side, radarRange(self.chassis(), self.rules()), sought, self.rules().radarThroughWalls);
    return {met.what == wanted, met.cells};
}

Finding hear(const auto& self, PartKind call) {
    return {isTeam(self.type()) &&
            (self.arena().teams[teamNumber(self.type())].radio >> info(call).port.number & 1) != 0};
}

Finding sniff(const auto& self, Heading side, Mark layer) {
    const std::optional<Mark> marks = self.marksToward(side);
    return marks ? Finding{includes(*marks, layer), 1} : Finding();
}

Finding read(Detector<PartKind::Bumper> /*kind*/, const auto& self, Heading side) {
    const Sighting met = self.look(side, 1, Sought::Obstacle, false);
    return {met.what != Sighting::Of::Nothing, met.cells};
}

Finding read(Detector<PartKind::FoodRadar> /*kind*/, const auto& self, Heading side) {
    return radar(self, side, Sought::Food, Sighting::Of::Food);
}

Finding read(Detector<PartKind::EnemyRadar> /*kind*/, const auto& self, Heading side) {
    return radar(self, side, Sought::Robug, Sighting::Of::Enemy);
}

Finding read(Detector<PartKind::FriendRadar> /*kind*/, const auto& self, Heading side) {
    return radar(self, side, Sought::Robug, Sighting::Of::Friend);
}

Finding read(Detector<PartKind::MissileSensor> /*kind*/, const auto& self, Heading side) {
    return self.missileFrom(side);
}

Finding read(Detector<PartKind::HitSensor> /*kind*/, const auto& self, Heading side) {
    return isAmong(side, self.template count<Counter::HitFrom>());
}

Finding read(Detector<PartKind::Compass> /*kind*/, const auto& self, Heading side) {
    return isAmong(side, objectiveHeadings(self.arena(), self.at(), self.type()));
}

Finding read(Detector<PartKind::InCover> /*kind*/, const auto& self, Heading /*side*/) {
    constexpr int kLeastCoverPercent = 50;
    return {info(self.terrain()).coverPercent >= kLeastCoverPercent};
}

Finding read(Detector<PartKind::Hurt> /*kind*/, const auto& self, Heading /*side*/) {
    return {2 * self.template count<Counter::Damage>() >= orPlain(self.chassis()).hitPoints};
}

Finding read(Detector<PartKind::GunReady> /*kind*/, const auto& self, Heading /*side*/) {
    return {self.template count<Counter::Reload>() == 0};
}

Finding read(Detector<PartKind::HearA> /*kind*/, const auto& self, Heading /*side*/) {
    return hear(self, PartKind::CallA);
}

Finding read(Detector<PartKind::HearB> /*kind*/, const auto& self, Heading /*side*/) {
    return hear(self, PartKind::CallB);
}

Finding read(Detector<PartKind::HearC> /*kind*/, const auto& self, Heading /*side*/) {
    return hear(self, PartKind::CallC);
}

Finding read(Detector<PartKind::Hungry> /*kind*/, const auto& self, Heading /*side*/) {
    const Rules& rules = self.rules();
    return {(hasEnergy(rules) && energyOf(rules, self.template count<Counter::Energy>()) < startingEnergy(rules)) ||
            isHalfStarved(rules, self.template count<Counter::Hunger>(), self.parts())};
}

Finding read(Detector<PartKind::OnMarkA> /*kind*/, const auto& self, Heading /*side*/) {
    return {includes(self.marksHere(), Mark::A)};
}

Finding read(Detector<PartKind::OnMarkB> /*kind*/, const auto& self, Heading /*side*/) {
    return {includes(self.marksHere(), Mark::B)};
}

Finding read(Detector<PartKind::MarkSensorA> /*kind*/, const auto& self, Heading side) {
    return sniff(self, side, Mark::A);
}

Finding read(Detector<PartKind::MarkSensorB> /*kind*/, const auto& self, Heading side) {
    return sniff(self, side, Mark::B);
}

// A detector without a reading stops the compiler here.
template <PartKind Kind, class Self>
[[gnu::flatten]] Finding readIfDetector(const Self& self, Heading side) {
    if constexpr (info(Kind).role == PartRole::Detector) {
        return read(Detector<Kind>(), self, side);
    } else {
        return {};
    }
}

/// `side` is where the detector points.
template <class Self>
Finding readDetector(PartKind kind, const Self& self, Heading side) {
    static constexpr auto kReadings = []<std::size_t... I>(std::index_sequence<I...>) {
        return std::array{readIfDetector<static_cast<PartKind>(I), Self>...};
    }(std::make_index_sequence<kPartTable.size()>());
    return kReadings[static_cast<std::size_t>(kind)](self, side);
}

}  // namespace robugs::engine
