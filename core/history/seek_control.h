#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "core/base/progress.h"

namespace robugs {

/// Lets one thread follow, cancel and supersede the seeks that another makes.
class SeekControl {
public:
    enum class Fate : std::uint8_t { Wanted, Superseded, Cancelled };
    using Ticket = std::atomic<Fate>;

    /// For the seek that is command number `command`. It supersedes one that was the command just before.
    std::shared_ptr<Ticket> issue(std::uint64_t command);
    void cancel();
    /// Empty unless a seek has been going on for long enough to be noticed.
    std::optional<double> progress() const;

    /// On the seeking thread. Returns Wanted if the seek was finished. A quick one is finished even if it is
    /// superseded on the way, or a scrubbing hand would see nothing until it stopped.
    Fate perform(const Ticket& ticket, const std::function<void(const Progress&)>& seek,
                 const std::function<void()>& progressChanged);

private:
    void setProgress(std::optional<double> progress);

    mutable std::mutex mutex_;
    std::vector<std::weak_ptr<Ticket>> tickets_;
    std::uint64_t lastCommand_ = 0;
    std::optional<double> progress_;
};

}  // namespace robugs
