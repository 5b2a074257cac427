#include <benchmark/benchmark.h>

#include <iostream>
#include <string_view>

#include "core/exchange/verilog.h"
#include "tests/bench/workloads.h"

int main(int argc, char** argv) {
    try {
        if (argc == 2 && std::string_view(argv[1]) == "--verilog") {
            using namespace robugs;
            std::cout << verilogText(bench::workload(bench::Workload::Brain).designs.front().design->circuit());
            return 0;
        }
        benchmark::Initialize(&argc, argv);
        if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
        benchmark::RunSpecifiedBenchmarks();
        benchmark::Shutdown();
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
