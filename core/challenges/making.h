#pragma once

#include "core/base/progress.h"
#include "core/world/challenge.h"

namespace robugs {

/// A draft for `playfield`, with the par of its maker's solution. For Goal::Pattern, each case asks for the marks that
/// the solution leaves. Throws Error, saying what goes wrong, unless the solution passes.
Challenge provenChallenge(Playfield playfield, Challenge draft, const DesignPtr& solution, const Poll& poll = {});

}  // namespace robugs
