// From file text to something that runs, and back. The disk is left out.

#include <benchmark/benchmark.h>

#include "core/files/files.h"
#include "core/logic/brain.h"
#include "core/world/world.h"
#include "tests/bench/workloads.h"

namespace robugs::bench {
namespace {

void loadCrowd(benchmark::State& state) {
    const std::string text = fileText(workload(Workload::Crowd));
    while (state.KeepRunning()) benchmark::DoNotOptimize(World(parsePlayfield(text, "crowd.pf")).population());
}
BENCHMARK(loadCrowd)->Iterations(2)->Unit(benchmark::kMillisecond);

void saveCrowd(benchmark::State& state) {
    World world(workload(Workload::Crowd));
    world.step();
    while (state.KeepRunning()) benchmark::DoNotOptimize(fileText(world.snapshot()).size());
}
BENCHMARK(saveCrowd)->Iterations(2)->Unit(benchmark::kMillisecond);

/// As many parts as are allowed: a row of gates from a bumper to a thruster, which a loop closes on itself.
void loadLargestDesign(benchmark::State& state, bool isLoop) {
    const auto gate = [](std::size_t i) { return "g" + std::to_string(i); };
    const std::size_t last = kMaxParts - 3;
    Circuit circuit;
    circuit.parts["nose"] = {.kind = PartKind::Bumper};
    circuit.parts["motor"] = {.kind = PartKind::Thruster, .inputs = {gate(last)}};
    circuit.parts[gate(0)] = {.kind = PartKind::Nand, .inputs = {"nose", isLoop ? gate(last) : "nose"}};
    for (std::size_t i = 1; i <= last; ++i)
        circuit.parts[gate(i)] = {.kind = PartKind::Nand, .inputs = {gate(i - 1), "nose"}};
    const std::string text = fileText(circuit);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(&makeDesign(parseCircuit(text, "largest.rb"))->compiled<logic::Brain>());
}
BENCHMARK_CAPTURE(loadLargestDesign, chain, false)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(loadLargestDesign, loop, true)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace robugs::bench
