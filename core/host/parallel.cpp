#include "core/host/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#ifndef ROBUGS_PLAIN_THREADS
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#endif

namespace robugs {
namespace {

#ifdef ROBUGS_PLAIN_THREADS

int coreCount() {
    static const int cores = static_cast<int>(std::thread::hardware_concurrency());
    return cores;
}

void runWorkers(std::size_t workers, const std::function<void()>& work) {
    std::vector<std::future<void>> helpers;
    // One that gets no thread is deferred, and then finds the work done.
    while (helpers.size() + 1 < workers) helpers.push_back(std::async(work));
    work();
    for (auto& helper : helpers) helper.get();
}

#else

int coreCount() {
    return tbb::info::default_concurrency();
}

// oneTBB ends the program if one of its workers fails to start another, so it is told beforehand how many can be had.
bool hasWorkerThreads() {
    static const int wanted = threadCount(0) - 1;
    static const int workers = startableThreads(2 * wanted) / 2;  // the rest are left for worlds, jobs and Qt
    if (workers == 0 && wanted > 0) return false;
    static const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, workers + 1);
    return true;
}

void runWorkers(std::size_t workers, const std::function<void()>& work) {
    if (hasWorkerThreads())
        tbb::parallel_for(std::size_t{0}, workers, [&](std::size_t /*worker*/) { work(); }, tbb::static_partitioner());
    else
        work();
}

#endif

}  // namespace

int threadCount(int threads) {
    return std::clamp(threads > 0 ? threads : coreCount(), 1, kMaxThreads);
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
    const auto work = [&] {
        for (std::size_t i = next++; i < count; i = next++) job(i);
    };
    if (workers <= 1)
        work();
    else
        runWorkers(workers, work);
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
