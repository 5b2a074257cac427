#include "core/logic/brain.h"

#include <algorithm>

#include "core/base/processor.h"

namespace robugs::logic {
namespace {

std::size_t inputCount(const Program& program) {
    return program.firstMemory() - 1 + program.nextMemory.size();
}

bool fitsTable(const Program& program) {
    return inputCount(program) <= Brain::kMaxTableBits &&
           (program.randomBits.empty() || program.randomBits.back() < Brain::kMemoryShift - Brain::kRandomShift);
}

// Runs the program on every combination of its inputs, 64 at a time.
std::vector<std::uint32_t> tabulate(const Program& program) {
    constexpr std::array<std::uint64_t, 6> kCounting{0xAAAAAAAAAAAAAAAA, 0xCCCCCCCCCCCCCCCC, 0xF0F0F0F0F0F0F0F0,
                                                     0xFF00FF00FF00FF00, 0xFFFF0000FFFF0000, 0xFFFFFFFF00000000};
    const std::size_t inputs = inputCount(program);
    std::vector<std::uint32_t> table(std::size_t{1} << inputs);
    std::vector<std::uint64_t> registers(program.registerCount);
    const std::uint64_t rows = inputs >= 6 ? ~std::uint64_t{0} : (std::uint64_t{1} << table.size()) - 1;
    for (std::size_t first = 0; first < table.size(); first += 64) {
        for (std::size_t i = 0; i < inputs; ++i)
            registers[1 + i] = i < kCounting.size() ? kCounting[i] : allBitsIf((first >> i & 1) != 0);
        execute<1>(program, registers.data());
        const auto record = [&](Literal output, std::size_t bit) {
            processor::forEachBit((registers[output.reg] ^ allBitsIf(output.inverted)) & rows,
                                  [&](std::size_t row) { table[first + row] |= 1U << bit; });
        };
        for (std::size_t i = 0; i < program.actions.size(); ++i) record(program.actions[i], i);
        for (std::size_t i = 0; i < program.nextMemory.size(); ++i)
            record(program.nextMemory[i], Brain::kNextMemoryShift + i);
    }
    return table;
}

}  // namespace

Brain::Brain(const Graph& netlist) : program(netlist) {
    for (const int bit : program.senseBits) inputMask |= std::uint64_t{1} << bit;
    if (!fitsTable(program)) return;
    for (const int bit : program.randomBits) inputMask |= std::uint64_t{1} << (kRandomShift + bit);
    inputMask |= ((std::uint64_t{1} << program.nextMemory.size()) - 1) << kMemoryShift;
    table = tabulate(program);
}

}  // namespace robugs::logic
