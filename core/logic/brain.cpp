#include "core/logic/brain.h"

#include <memory_resource>

#include "core/logic/execute.h"

namespace robugs::logic {
namespace {

// Runs the program on every combination of its inputs, 256 at a time.
template <class Path>
void tabulate(Brain& brain, std::size_t inputs) {
    constexpr std::size_t kWords = 4;
    const Program& program = brain.program;
    const std::size_t rows = std::max(std::size_t{1} << inputs, processor::Vectors<Path>::kLanes);
    brain.table.resize(rows);
    if (!program.deeds.empty()) brain.deedTable.resize(rows);

    std::array<std::byte, 2048> stack;
    std::pmr::monotonic_buffer_resource room(stack.data(), stack.size());
    std::pmr::vector<std::uint64_t> words(kWords * program.registerCount, &room);
    const Registers<kWords, Path> registers(words.data());
    for (std::size_t first = 0; first < rows; first += 64 * kWords) {
        for (std::size_t i = 0; i < inputs; ++i)
            for (std::size_t word = 0; word < kWords; ++word)
                registers[Program::kFirstInput + i][word] = countingBit(i, first + 64 * word);
        registers.execute(program);
        for (std::size_t word = 0, row = first; word < kWords && row < rows; ++word, row += 64) {
            const std::size_t count = std::min<std::size_t>(rows, 64);
            int bit = 0;
            for (const Literal action : program.actions)
                registers.spread(action, word, bit++, &brain.table[row], count);
            for (const Literal next : program.nextMemory) registers.spread(next, word, bit++, &brain.table[row], count);
            for (const Program::Deed& deed : program.deeds)
                registers.spread(deed.active, word, deed.bit, &brain.deedTable[row], count);
        }
    }
}

}  // namespace

Brain::Brain(const Graph& graph) : program(graph) {
    for (const Netlist::Node& node : graph.nodes) needs |= info(node.kind).needs;
    const std::size_t memoryBits = program.nextMemory.size();
    const std::size_t inputCount = std::popcount(program.quickInputs) + memoryBits + program.furtherSenses.size();
    if (inputCount > kMaxTableBits || !program.furtherCoins.empty()) {
        needs |= need::kLanes;
        return;
    }
    std::uint32_t near = 0;
    for (const auto [kind, facing] : program.furtherSenses)
        if (info(kind).port.way == Port::Way::Near) near |= 1U << nearBit(kind, facing);
    inputMask = inputs(program.quickInputs, (1U << memoryBits) - 1, near);
    processor::onBestPath([&]<class Path>(Path /*path*/) { tabulate<Path>(*this, inputCount); });
}

}  // namespace robugs::logic
