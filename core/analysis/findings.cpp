#include "core/analysis/findings.h"

#include "core/base/phrases.h"

namespace robugs {
namespace {

/// Where there is more to say than the table's two phrases. Otherwise empty.
std::string closerFinding(const Playfield& playfield, const Senses& senses, PartKind kind, Facing facing,
                          const Reading& reading, const std::string& away) {
    const bool isHere = reading.cells.empty();
    const bool endsAtRobug = !isHere && playfield.robugAt(reading.cells.back()) != nullptr;
    if (kind == PartKind::Bumper && reading.value && isHere) return say("touches the edge");
    if (kind == PartKind::Bumper && endsAtRobug) return say("touches a robug");
    if (kind == PartKind::MissileSensor && reading.value && isHere) return say("sees a missile overhead");
    if (kind != PartKind::EnemyRadar || reading.value || !endsAtRobug) return {};
    return senses.read(PartKind::FriendRadar, facing).value ? say("sees only a friend")
                                                            : say("misses an enemy in cover {0}", {away});
}

}  // namespace

std::string detectorInWords(PartKind kind, Facing facing) {
    const PartInfo& part = info(kind);
    return part.directed ? say(part.phrases.name, {say(word(facing))}) : say("the {0} detector", {say(part.title)});
}

std::string deedInWords(PartKind kind, Facing facing) {
    constexpr std::array kWays{phrase("forward"), phrase("to the right"), phrase("backward"), phrase("to the left")};
    return say(info(kind).phrases.name, {say(kWays[static_cast<int>(facing)])});
}

std::string conditionInWords(PartKind kind, Facing facing, bool value) {
    constexpr std::array kSides{phrase("ahead"), phrase("on the right"), phrase("behind"), phrase("on the left")};
    const std::string side = say(kSides[static_cast<int>(facing)]);
    // The table's words are for a wall alone.
    if (kind == PartKind::Bumper)
        return value ? say("it is blocked {0}", {side}) : say("it is not blocked {0}", {side});
    const PartPhrases& phrases = info(kind).phrases;
    std::string finding = say(value ? phrases.whenTrue : phrases.whenFalse, {side});
    if (!info(kind).directed) return finding;
    if (phrases.whenTrue.find("{0}") == std::string_view::npos)
        return say("{0} {1}", {detectorInWords(kind, facing), finding});
    return value ? say("it {0}", {finding}) : say("it {0} {1}", {finding, side});
}

std::string findingOf(const Playfield& playfield, const Senses& senses, PartKind kind, Facing facing) {
    const Reading reading = senses.read(kind, facing);
    const std::size_t distance = reading.cells.size();
    const std::string away = distance == 1 ? say("1 cell away") : say("{0} cells away", {std::to_string(distance)});
    const PartPhrases& phrases = info(kind).phrases;
    std::string finding = closerFinding(playfield, senses, kind, facing, reading, away);
    if (finding.empty()) finding = say(reading.value ? phrases.whenTrue : phrases.whenFalse, {away});
    return info(kind).directed ? say("{0} {1}", {detectorInWords(kind, facing), finding}) : finding;
}

}  // namespace robugs
