#include "core/history/seek_control.h"

#include <chrono>

namespace robugs {
namespace {

constexpr std::chrono::milliseconds kQuickSeek{120};
constexpr std::chrono::milliseconds kBetweenSeekReports{50};

}  // namespace

std::shared_ptr<SeekControl::Ticket> SeekControl::issue(std::uint64_t command) {
    const std::scoped_lock lock(mutex_);
    if (const auto last = tickets_.empty() ? nullptr : tickets_.back().lock(); last && command == lastCommand_ + 1) {
        Fate wanted = Fate::Wanted;
        last->compare_exchange_strong(wanted, Fate::Superseded);
    }
    std::erase_if(tickets_, [](const auto& old) { return old.expired(); });
    auto ticket = std::make_shared<Ticket>(Fate::Wanted);
    tickets_.push_back(ticket);
    lastCommand_ = command;
    return ticket;
}

void SeekControl::cancel() {
    const std::scoped_lock lock(mutex_);
    for (const auto& held : tickets_)
        if (const auto ticket = held.lock()) *ticket = Fate::Cancelled;
}

std::optional<double> SeekControl::progress() const {
    const std::scoped_lock lock(mutex_);
    return progress_;
}

SeekControl::Fate SeekControl::perform(const Ticket& ticket, const std::function<void(const Progress&)>& seek,
                                       const std::function<void()>& progressChanged) {
    if (const Fate fate = ticket; fate != Fate::Wanted) return fate;
    auto nextReport = std::chrono::steady_clock::now() + kQuickSeek;
    const auto follow = [&](double done) {
        const auto now = std::chrono::steady_clock::now();
        if (now < nextReport) return ticket != Fate::Cancelled;
        nextReport = now + kBetweenSeekReports;
        setProgress(done);
        if (progressChanged) progressChanged();
        return ticket == Fate::Wanted;
    };
    Fate fate = Fate::Wanted;
    try {
        seek(follow);
    } catch (const Cancelled&) {
        fate = ticket;
    } catch (...) {
        setProgress(std::nullopt);
        throw;
    }
    setProgress(std::nullopt);
    return fate;
}

void SeekControl::setProgress(std::optional<double> progress) {
    const std::scoped_lock lock(mutex_);
    progress_ = progress;
}

}  // namespace robugs
