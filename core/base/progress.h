#pragma once

#include <functional>

#include "core/base/error.h"

namespace robugs {

/// Hears how much of a long job is done, from 0 to 1, on the job's thread. Returns false to cancel. May be empty.
using Progress = std::function<bool(double done)>;

/// Called now and then by work that does not know how far along it is. It may throw Cancelled, and may be empty.
using Poll = std::function<void()>;

class Cancelled : public Error {
public:
    Cancelled() : Error("cancelled") {}
};

/// Throws Cancelled if the listener says so.
inline void report(const Progress& progress, double done) {
    if (progress && !progress(done)) throw Cancelled();
}

}  // namespace robugs
