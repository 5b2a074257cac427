#pragma once

#include <span>

#include "core/trials/trial.h"

namespace robugs::breeding {

/// How near a finished run came to counting one more, from 0 to 1. Goals that count seldom give a search nothing else
/// to go by. `trodden` is where the tried robugs have been.
double nearnessOf(const Trial& trial, const TrialRun& run, std::span<const Point> trodden);

/// From 0 to 1, and a half if they are even.
inline double leadOf(double own, double other) {
    return (own + 1) / (own + other + 2);
}

}  // namespace robugs::breeding
