#include <benchmark/benchmark.h>

#include "tests/core/breeding/breeding_worlds.h"

namespace robugs::bench {
namespace {

/// Whole searches for an ant, from making each candidate to simplifying the champions. The argument is the threads.
void breedAnt(benchmark::State& state) {
    BreedSettings settings{.design = "ant", .ticks = 600, .evaluations = 5000, .keepsBody = true};
    std::uint64_t evaluations = 0;
    for ([[maybe_unused]] const auto round : state) {
        ++settings.seed;
        const Breeder breeder =
            test::bredToTheEnd(Breeder(test::crumbTrail(), settings), static_cast<int>(state.range(0)));
        evaluations += breeder.status().evaluations;
    }
    state.counters["evaluations"] = benchmark::Counter(static_cast<double>(evaluations), benchmark::Counter::kIsRate);
}
BENCHMARK(breedAnt)->ArgName("threads")->Arg(1)->Arg(2)->Iterations(3)->UseRealTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace robugs::bench
