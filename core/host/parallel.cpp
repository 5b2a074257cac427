#include "core/host/parallel.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

namespace robugs {
namespace {

// oneTBB ends the program if one of its workers fails to start another, so it is told beforehand how many can be had.
bool hasWorkerThreads() {
    static const int wanted = threadCount(0) - 1;
    static const int workers = startableThreads(2 * wanted) / 2;  // the rest are left for worlds, jobs and Qt
    if (workers == 0 && wanted > 0) return false;
    static const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, workers + 1);
    return true;
}

}  // namespace

int threadCount(int threads) {
    return std::clamp(threads > 0 ? threads : tbb::info::default_concurrency(), 1, kMaxThreads);
}

int startableThreads(int most) {
    std::mutex gate;
    std::vector<std::thread> started;
    started.reserve(most);
    try {
        const std::scoped_lock closed(gate);
        while (std::ssize(started) < most) started.emplace_back([&gate] { const std::scoped_lock passing(gate); });
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the failure is the answer
    }
    for (std::thread& thread : started) thread.join();
    return static_cast<int>(started.size());
}

void inParallel(std::size_t count, int threads, const std::function<void(std::size_t)>& job) {
    const std::size_t workers = std::min<std::size_t>(count, threadCount(threads));
    std::atomic<std::size_t> next = 0;
    const auto work = [&](std::size_t /*worker*/) {
        for (std::size_t i = next++; i < count; i = next++) job(i);
    };
    if (workers <= 1 || !hasWorkerThreads()) {
        work(0);
        return;
    }
#ifdef ROBUGS_PLAIN_THREADS
    // The thread sanitizer cannot see the locks inside a prebuilt oneTBB.
    std::vector<std::future<void>> running;
    for (std::size_t worker = 0; worker < workers; ++worker)
        running.push_back(std::async(std::launch::async, work, worker));
    for (auto& worker : running) worker.get();
#else
    tbb::parallel_for(std::size_t{0}, workers, work, tbb::static_partitioner());
#endif
}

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
