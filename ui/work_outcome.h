#pragma once

#include <QString>
#include <functional>

namespace robugs {

struct WorkOutcome {
    bool isDone = false;
    /// Plain text for the user. Empty unless the work failed, which being cancelled is not.
    QString cause;

    bool hasFailed() const { return !cause.isEmpty(); }
};

/// Does work that may throw, so that nothing escapes into the event loop or out of a thread. Any thread may call it.
WorkOutcome outcomeOf(const std::function<void()>& work);

/// Throws unless a thread can be started. Qt would only log that, and its future would never finish.
void requireSpareThread();

}  // namespace robugs
