#include "core/analysis/findings.h"

#include <fmt/format.h>

#include <algorithm>

namespace robugs {
namespace {

std::string statusFinding(PartKind kind, bool value) {
    switch (kind) {
    case PartKind::InCover: return value ? "it is in cover" : "it is not in cover";
    case PartKind::Hurt: return value ? "it is hurt" : "it has more than half its hit points";
    case PartKind::GunReady: return value ? "its gun is ready" : "it is reloading";
    default: return fmt::format("it hears {} on channel {}", value ? "a call" : "nothing", channelOf(kind));
    }
}

std::string directedFinding(const Playfield& playfield, const Senses& senses, PartKind kind, Facing facing) {
    const Reading reading = senses.read(kind, facing);
    const std::size_t distance = reading.cells.size();
    const bool endsAtRobug = distance > 0 && playfield.robugAt(reading.cells.back()) != nullptr;
    const std::string away = fmt::format("{} cell{} away", distance, distance == 1 ? "" : "s");
    switch (kind) {
    case PartKind::Bumper:
        if (!reading.value) return "touches nothing";
        if (distance == 0) return "touches the edge";
        return endsAtRobug ? "touches a robug" : "touches a wall";
    case PartKind::FoodRadar: return reading.value ? "sees food " + away : "sees no food";
    case PartKind::FriendRadar: return reading.value ? "sees a friend " + away : "sees no friend";
    case PartKind::MissileSensor:
        if (!reading.value) return "sees no missile coming";
        return distance == 0 ? "sees a missile overhead" : "sees a missile " + away;
    case PartKind::HitSensor: return reading.value ? "felt a hit" : "felt no hit";
    case PartKind::Compass: return reading.value ? "points to the objective" : "points to no objective";
    default: break;
    }
    if (reading.value) return "sees an enemy " + away;
    if (!endsAtRobug) return "sees no enemy";
    return senses.read(PartKind::FriendRadar, facing).value ? "sees only a friend" : "misses an enemy in cover " + away;
}

}  // namespace

char channelOf(PartKind radioPart) {
    return info(radioPart).title.back();
}

std::string detectorInWords(PartKind kind, Facing facing) {
    if (!info(kind).directed) return fmt::format("the {} detector", info(kind).title);
    std::string words = fmt::format("the {} {}", word(facing), info(kind).word);
    std::ranges::replace(words, '_', ' ');
    return words;
}

std::string findingOf(const Playfield& playfield, const Senses& senses, PartKind kind, Facing facing) {
    if (!info(kind).directed) return statusFinding(kind, senses.read(kind, facing).value);
    return fmt::format("{} {}", detectorInWords(kind, facing), directedFinding(playfield, senses, kind, facing));
}

}  // namespace robugs
