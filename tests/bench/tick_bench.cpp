// Whole ticks and their phases. The number of ticks is fixed, so that every run times the same stretch of a world.

#include <benchmark/benchmark.h>

#include <chrono>
#include <map>

#include "core/base/processor.h"
#include "core/engine/phases.h"
#include "core/world/options.h"
#include "core/world/world.h"
#include "tests/bench/workloads.h"
#include "tests/support/plain_model.h"

namespace robugs::bench {
namespace {

constexpr int kWarmUpTicks = 5;
// By Workload. The plain model gets fewer, being slow.
constexpr std::array kEngineTicks{10'000, 500, 500, 30, 500, 10'000, 10'000, 1000, 200};
constexpr std::array kPlainTicks{50, 3, 1, 1, 3, 50, 50, 3, 1};

World warmedWorld(const Playfield& playfield, int threads) {
    World world(playfield);
    world.setThreads(threads);
    for (int i = 0; i < kWarmUpTicks; ++i) world.step();
    return world;
}

void countRobugTicks(benchmark::State& state, std::uint64_t robugTicks) {
    state.counters["robug_ticks"] = {static_cast<double>(robugTicks), benchmark::Counter::kIsRate};
}

void timeTicks(benchmark::State& state, const Playfield& playfield, int threads = 1) {
    World world = warmedWorld(playfield, threads);
    const std::uint64_t before = world.totals().robugTicks;
    while (state.KeepRunning()) world.step();
    countRobugTicks(state, world.totals().robugTicks - before);
}

void timePortableTicks(benchmark::State& state, const Playfield& playfield) {
    const bool wasWide = processor::usesWidePath();
    processor::allowWidePath(false);
    timeTicks(state, playfield);
    processor::allowWidePath(wasWide);
}

void timePlainTicks(benchmark::State& state, const Playfield& playfield) {
    test::PlainModel model(playfield);
    while (state.KeepRunning()) model.step();
    countRobugTicks(state, model.totals().robugTicks);
}

/// Each phase is a counter, in seconds to a tick.
void timePhases(benchmark::State& state, const Playfield& playfield) {
    using Clock = std::chrono::steady_clock;
    World world = warmedWorld(playfield, 1);
    engine::State& inside = engine::State::of(world);
    std::map<std::string_view, std::chrono::duration<double>> spent;
    while (state.KeepRunning()) {
        for (const engine::Phase& phase : engine::kPhases) {
            if (!phase.isDue(inside)) continue;
            const Clock::time_point start = Clock::now();
            phase.run(inside);
            const Clock::time_point end = Clock::now();
            spent[phase.name] += end - start;
        }
    }
    for (const auto& [name, time] : spent)
        state.counters[std::string(name)] = {time.count(), benchmark::Counter::kAvgIterations};
}

template <class Time>
void addTicks(const std::string& name, int ticks, Time time) {
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library keeps it
    benchmark::RegisterBenchmark(name.c_str(), time)->Iterations(ticks)->UseRealTime()->Unit(benchmark::kMicrosecond);
}

template <class Time>
void addForEachWorkload(const std::string& group, const std::array<int, kWorkloadNames.size()>& ticks, Time time) {
    for (std::size_t i = 0; i < kWorkloadNames.size(); ++i)
        addTicks(group + '/' + std::string(kWorkloadNames[i]), ticks[i],
                 [time, i](benchmark::State& state) { time(state, workload(static_cast<Workload>(i))); });
}

void addOptionVariant(const char* key, const char* value) {
    for (const Workload which : {Workload::Classic, Workload::Crowd}) {
        const auto i = static_cast<std::size_t>(which);
        addTicks("option/" + std::string(kWorkloadNames[i]) + '/' + key + '=' + value, kEngineTicks[i],
                 [=](benchmark::State& state) {
                     Playfield playfield = workload(which);
                     setOption(playfield.rules, findOption(key), value);
                     timeTicks(state, playfield);
                 });
    }
}

void addLifeVariant(const std::string& name, Playfield (*change)(Playfield)) {
    for (const Workload which : {Workload::Classic, Workload::Wild, Workload::Crowd}) {
        const auto i = static_cast<std::size_t>(which);
        addTicks("life/" + std::string(kWorkloadNames[i]) + '/' + name, kEngineTicks[i],
                 [=](benchmark::State& state) { timeTicks(state, change(workload(which))); });
    }
}

bool addTickBenchmarks() {
    for (const int threads : {1, 2})
        addForEachWorkload("tick/threads:" + std::to_string(threads), kEngineTicks,
                           [threads](benchmark::State& state, const Playfield& p) { timeTicks(state, p, threads); });
    addForEachWorkload("tick/portable", kEngineTicks, timePortableTicks);
    addForEachWorkload("plain_model", kPlainTicks, timePlainTicks);
    addForEachWorkload("phases", kEngineTicks, timePhases);
    addLifeVariant("without", [](Playfield playfield) { return playfield; });
    addLifeVariant("energy", withEnergy);
    addLifeVariant("marks", withMarks);
    addOptionVariant("radar_range", "200");
    addOptionVariant("edges", "wall");
    addOptionVariant("death", "converted");
    for (const int side : {1296, 2048, 4096, 8192})
        addTicks("scale/robugs:" + std::to_string(side * side / 16), 16,
                 [side](benchmark::State& state) { timeTicks(state, fourSpeciesWorld(side, side * side / 16)); });
    return true;
}

[[maybe_unused]] const bool kAreTicksAdded = addTickBenchmarks();

void tickOneRobug(benchmark::State& state) {
    timeTicks(state, fourSpeciesWorld(32, 1));
}
BENCHMARK(tickOneRobug);

void copySmallWorld(benchmark::State& state) {
    const World start(fourSpeciesWorld(32, 16));
    while (state.KeepRunning()) benchmark::DoNotOptimize(World(start).population());
}
BENCHMARK(copySmallWorld);

void resetSmallWorld(benchmark::State& state) {
    const World start(fourSpeciesWorld(32, 16));
    World world = start;
    while (state.KeepRunning()) benchmark::DoNotOptimize((world = start).population());
}
BENCHMARK(resetSmallWorld);

}  // namespace
}  // namespace robugs::bench
