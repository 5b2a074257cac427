#pragma once

#include <string>

#include "core/world/senses.h"

// What detectors find and effectors do, in the words of the part table.

namespace robugs {

/// "the front bumper", or "the Hurt detector".
std::string detectorInWords(PartKind kind, Facing facing);
/// "push forward".
std::string deedInWords(PartKind kind, Facing facing);
/// What a detector's value means wherever the robug is: "it sees food on the right".
std::string conditionInWords(PartKind kind, Facing facing, bool value);
/// A clause such as "the front bumper touches a wall". `senses` are those of a robug of `playfield`.
std::string findingOf(const Playfield& playfield, const Senses& senses, PartKind kind, Facing facing);

}  // namespace robugs
