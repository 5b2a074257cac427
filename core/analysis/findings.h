#pragma once

#include <string>

#include "core/world/senses.h"

// What detectors find, in the words of Why.

namespace robugs {

/// "the front bumper", or "the Hurt detector".
std::string detectorInWords(PartKind kind, Facing facing);
/// A clause such as "the front bumper touches a wall". `senses` are those of a robug of `playfield`.
std::string findingOf(const Playfield& playfield, const Senses& senses, PartKind kind, Facing facing);

}  // namespace robugs
