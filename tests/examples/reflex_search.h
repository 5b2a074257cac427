#pragma once

#include "core/challenges/grading.h"

namespace robugs::test {

/// Whether any circuit without memory passes a challenge, by trying every table from senses to deeds. Nothing if that
/// takes too long, or if the challenge has more than a bench, or one robug with bumpers, food radars and flags.
std::optional<bool> doesAnyReflexPass(const Grader& grader);

}  // namespace robugs::test
