#include "core/analysis/findings.h"

#include "core/base/phrases.h"

namespace robugs {
namespace {

std::string statusFinding(PartKind kind, bool value) {
    switch (kind) {
    case PartKind::InCover: return value ? say("it is in cover") : say("it is not in cover");
    case PartKind::Hurt: return value ? say("it is hurt") : say("it has more than half its hit points");
    case PartKind::GunReady: return value ? say("its gun is ready") : say("it is reloading");
    default:
        return value ? say("it hears a call on channel {0}", {channelOf(kind)})
                     : say("it hears nothing on channel {0}", {channelOf(kind)});
    }
}

std::string directedFinding(const Playfield& playfield, const Senses& senses, PartKind kind, Facing facing) {
    const Reading reading = senses.read(kind, facing);
    const std::size_t distance = reading.cells.size();
    const bool endsAtRobug = distance > 0 && playfield.robugAt(reading.cells.back()) != nullptr;
    const std::string away = distance == 1 ? say("1 cell away") : say("{0} cells away", {std::to_string(distance)});
    switch (kind) {
    case PartKind::Bumper:
        if (!reading.value) return say("touches nothing");
        if (distance == 0) return say("touches the edge");
        return endsAtRobug ? say("touches a robug") : say("touches a wall");
    case PartKind::FoodRadar: return reading.value ? say("sees food {0}", {away}) : say("sees no food");
    case PartKind::FriendRadar: return reading.value ? say("sees a friend {0}", {away}) : say("sees no friend");
    case PartKind::MissileSensor:
        if (!reading.value) return say("sees no missile coming");
        return distance == 0 ? say("sees a missile overhead") : say("sees a missile {0}", {away});
    case PartKind::HitSensor: return reading.value ? say("felt a hit") : say("felt no hit");
    case PartKind::Compass: return reading.value ? say("points to the objective") : say("points to no objective");
    default: break;
    }
    if (reading.value) return say("sees an enemy {0}", {away});
    if (!endsAtRobug) return say("sees no enemy");
    return senses.read(PartKind::FriendRadar, facing).value ? say("sees only a friend")
                                                            : say("misses an enemy in cover {0}", {away});
}

}  // namespace

std::string_view channelOf(PartKind radioPart) {
    const std::string_view title = info(radioPart).title;
    return title.substr(title.size() - 1);
}

std::string detectorInWords(PartKind kind, Facing facing) {
    const std::string side = say(word(facing));
    switch (kind) {
    case PartKind::Bumper: return say("the {0} bumper", {side});
    case PartKind::FoodRadar: return say("the {0} food radar", {side});
    case PartKind::EnemyRadar: return say("the {0} enemy radar", {side});
    case PartKind::FriendRadar: return say("the {0} friend radar", {side});
    case PartKind::MissileSensor: return say("the {0} missile sensor", {side});
    case PartKind::HitSensor: return say("the {0} hit sensor", {side});
    case PartKind::Compass: return say("the {0} compass", {side});
    default: return say("the {0} detector", {say(info(kind).title)});
    }
}

std::string findingOf(const Playfield& playfield, const Senses& senses, PartKind kind, Facing facing) {
    if (!info(kind).directed) return statusFinding(kind, senses.read(kind, facing).value);
    return say("{0} {1}", {detectorInWords(kind, facing), directedFinding(playfield, senses, kind, facing)});
}

}  // namespace robugs
