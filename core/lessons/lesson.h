#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/base/progress.h"
#include "core/world/playfield.h"

namespace robugs {

/// The robug that carries the learner's circuit.
inline constexpr RobugId kPupil = 1;

struct LessonGoal {
    enum class Kind : std::uint8_t {
        Eat,     ///< `amount` food in all
        Defeat,  ///< `amount` red robugs, and lose no other
        Evolve,  ///< `amount` mutants are alive when the time is up
    };

    Kind kind = Kind::Eat;
    std::uint64_t amount = 0;
    std::uint64_t ticks = 0;  ///< the time allowed
};

/// A small playfield on which a circuit must reach a goal.
struct Lesson {
    std::string_view key;  ///< under which progress is remembered
    std::string_view title;
    std::string_view task;
    std::vector<std::string_view> hints;  ///< the last gives the answer away
    LessonGoal goal;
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
    std::uint64_t reached = 0;  ///< of the goal's amount
    std::uint64_t ticks = 0;    ///< until it was decided
};

/// Runs lessonPlayfield until the goal is reached or missed.
Attempt attemptLesson(const Lesson& lesson, const Circuit& circuit, const Progress& progress = {});

}  // namespace robugs
