#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/base/progress.h"
#include "core/trials/aim.h"
#include "core/world/playfield.h"

namespace robugs {

/// The robug that carries the learner's circuit.
inline constexpr RobugId kPupil = 1;

/// A small playfield on which a circuit must reach a goal.
struct Lesson {
    std::string_view key;  ///< under which progress is remembered
    std::string_view title;
    std::string_view task;
    std::vector<std::string_view> hints;  ///< the last gives the answer away
    Aim aim;
    std::string_view parts;  ///< of the starting circuit, as in a .rb file
    std::string_view world;  ///< as in a .pf file, but for its first key and the design "pupil"
};

/// In the order in which to take them.
std::span<const Lesson> lessons();

Circuit startingCircuit(const Lesson& lesson);
/// The lesson's playfield at tick 0, with `circuit` in its pupil.
Playfield lessonPlayfield(const Lesson& lesson, const Circuit& circuit);

struct Attempt {
    bool hasPassed = false;
    bool hasLostRobug = false;  ///< in a fight
    bool hasLostPupil = false;  ///< it was the learner's own
    std::uint64_t reached = 0;  ///< of the aim's target
    std::uint64_t ticks = 0;    ///< until it was decided
};

/// Runs lessonPlayfield until the goal is reached or missed.
Attempt attemptLesson(const Lesson& lesson, const Circuit& circuit, const Progress& progress = {});

}  // namespace robugs
