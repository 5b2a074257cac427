#include "core/base/poll.h"

#include <memory>
#include <mutex>

namespace robugs {

Poll sharedPoll(Progress progress, std::function<double()> done) {
    if (!progress) return {};
    struct Shared {
        std::mutex reporting;
        bool isCancelled = false;
    };
    return [shared = std::make_shared<Shared>(), progress = std::move(progress), done = std::move(done)] {
        const std::scoped_lock lock(shared->reporting);
        shared->isCancelled = shared->isCancelled || !progress(done());
        if (shared->isCancelled) throw Cancelled();
    };
}

}  // namespace robugs
