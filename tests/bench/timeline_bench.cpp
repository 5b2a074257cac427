#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>
#include <utility>

#include "core/base/chance.h"
#include "core/history/recording.h"
#include "core/history/world_history.h"
#include "tests/bench/workloads.h"

namespace robugs::bench {
namespace {

/// Seeks to random ticks of a run of the classic world. The arguments are its length and the budget in MiB.
void seekAnywhere(benchmark::State& state) {
    const auto ticks = static_cast<std::uint64_t>(state.range(0));
    WorldHistory history(std::make_shared<const Playfield>(workload(Workload::Classic)));
    history.setTimelineBudget(static_cast<std::size_t>(state.range(1)) << 20);
    history.beginRun("Run");
    for (std::uint64_t i = 0; i < ticks; ++i) history.tick();

    const TimelineStatus timeline = history.timeline();
    std::uint64_t widestGap = 0;
    std::uint64_t last = 0;
    for (const Moment& checkpoint : timeline.recording->checkpoints)
        widestGap = std::max(widestGap, checkpoint.playfield->tick - std::exchange(last, checkpoint.playfield->tick));

    Dice dice(1);
    std::clock_t slowest = 0;
    for ([[maybe_unused]] const auto round : state) {
        const std::clock_t start = std::clock();
        history.seek(dice.below(ticks));
        benchmark::DoNotOptimize(history.present());
        slowest = std::max(slowest, std::clock() - start);
    }
    state.counters["slowest_cpu_ms"] = 1000.0 * static_cast<double>(slowest) / CLOCKS_PER_SEC;
    state.counters["widest_gap"] = static_cast<double>(widestGap);
    state.counters["robugs"] = static_cast<double>(history.present()->robugs.size());
    state.counters["MiB"] = static_cast<double>(timeline.bytes >> 20);
}
BENCHMARK(seekAnywhere)
    ->Name("timeline/seek")
    ->Args({100'000, 256})
    ->Args({200'000, 16})
    ->Iterations(100)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace robugs::bench
