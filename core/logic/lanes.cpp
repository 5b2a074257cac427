#include "core/logic/lanes.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "core/base/chance.h"
#include "core/logic/execute.h"

namespace robugs::logic {

using processor::forEachBit;

void Lanes::addWord() {
    inUse_.push_back(0);
    if (const std::size_t wider = registerWordsFor(inUse_.size()); wider > width_) {
        std::vector<std::uint64_t> memory(memoryBits() * wider);
        for (std::size_t bit = 0; bit < memoryBits(); ++bit)
            std::copy_n(&memory_[bit * width_], width_, &memory[bit * wider]);
        memory_ = std::move(memory);
        width_ = wider;
    }
    memory_.resize(batchCount() * memoryBits() * width_);
    robugs_.resize(inUse_.size() * 64);
    quickInputs_.resize(robugs_.size());
    furtherInputs_.resize(robugs_.size() * program_->furtherSenses.size());
}

std::uint32_t Lanes::acquire(const Memory& memory) {
    while (firstWithRoom_ < inUse_.size() && ~inUse_[firstWithRoom_] == 0) ++firstWithRoom_;
    const std::size_t word = firstWithRoom_;
    if (word == inUse_.size()) addWord();
    const int place = std::countr_one(inUse_[word]);
    const std::uint64_t mask = std::uint64_t{1} << place;
    inUse_[word] |= mask;
    for (std::size_t bit = 0, at = memoryPlace(word, 0); bit < memoryBits(); ++bit, at += width_)
        memory_[at] = (memory_[at] & ~mask) | (mask & allBitsIf(memory.test(bit)));
    return static_cast<std::uint32_t>(word * 64 + place);
}

void Lanes::release(std::uint32_t lane) {
    inUse_[lane / 64] &= ~(std::uint64_t{1} << lane % 64);
    while (!inUse_.empty() && inUse_.back() == 0) inUse_.pop_back();
    firstWithRoom_ = std::min({firstWithRoom_, std::size_t{lane / 64}, inUse_.size()});
}

Memory Lanes::memoryOf(std::uint32_t lane) const {
    Memory memory;
    // Last word first, so that the memory grows only once.
    for (std::size_t word = (memoryBits() + 63) / 64; word-- > 0;) {
        std::uint64_t value = 0;
        for (std::size_t bit = 64 * word; bit < std::min(64 * word + 64, memoryBits()); ++bit)
            value |= (memory_[memoryPlace(lane / 64, bit)] >> lane % 64 & 1) << bit % 64;
        memory.setWord(word, value);
    }
    return memory;
}

template <std::size_t Words, class Path>
void Lanes::load(std::size_t word, const Tick& tick, const Registers<Words, Path>& registers) const {
    using V = processor::Vectors<Path>;
    const Program& program = *program_;
    const std::size_t lanes = std::bit_width(inUse_[word]);
    std::size_t reg = Program::kFirstInput;
    const auto give = [&](std::uint64_t bits) { registers[reg++][word % kBatchWords] = bits; };

    const QuickInputs* quick = &quickInputs_[64 * word];
    forEachBit(program.quickInputs, [&](std::size_t bit) {
        std::uint64_t bits = 0;
        for (std::size_t lane = 0; lane < lanes; lane += V::kLanes)
            bits |= V::lanesSet(V::shiftLeft(V::load(quick + lane), V::all(31 - bit)) >> 31) << lane;
        give(bits);
    });
    reg += memoryBits();
    for (std::size_t sense = 0, senses = program.furtherSenses.size(); sense < senses; ++sense)
        give(Path::gatherFlags(&furtherInputs_[(word * senses + sense) * 64], 64, 0));

    std::array<std::uint64_t, 64> draws;
    int drawn = -1;
    for (const int coin : program.furtherCoins) {
        if (std::exchange(drawn, coin / 64) != coin / 64) {
            const Draw draw(tick.seed, tick.tick, Purpose::RandomPart, coin / 64);
            forEachBit(inUse_[word],
                       [&](std::size_t lane) { draws[lane] = draw(tick.ids[robugs_[64 * word + lane]]); });
        }
        std::uint64_t bits = 0;
        forEachBit(inUse_[word], [&](std::size_t lane) { bits |= (draws[lane] >> coin % 64 & 1) << lane; });
        give(bits);
    }
}

template <std::size_t Words, class Path>
void Lanes::store(std::size_t word, const Tick& tick, const Registers<Words, Path>& registers) const {
    const Program& program = *program_;
    const std::uint64_t inUse = inUse_[word];
    const std::size_t lanes = std::bit_width(inUse);
    const std::uint32_t* robugs = &robugs_[64 * word];

    std::array<std::uint32_t, 64> bits{};
    for (int bit = 0; bit < kActionBits; ++bit)
        registers.spread(program.actions[bit], word % kBatchWords, bit, bits.data(), lanes);
    forEachBit(inUse, [&, motion = tick.motion, guns = tick.guns](std::size_t lane) {
        const std::uint32_t robug = robugs[lane];
        const std::uint32_t actions = bits[lane];
        motion[robug] = static_cast<std::uint8_t>(actions);
        guns[robug] = static_cast<std::uint8_t>(actions >> kGunBits);
    });
    if (program.deeds.empty()) return;

    bits.fill(0);
    for (const Program::Deed& deed : program.deeds)
        registers.spread(deed.active, word % kBatchWords, deed.bit, bits.data(), lanes);
    forEachBit(inUse, [&](std::size_t lane) {
        if (bits[lane] != 0) tick.deeds.push_back({robugs[lane], bits[lane]});
    });
}

template <std::size_t Words, class Path>
void Lanes::run(std::size_t firstWord, std::size_t words, const Tick& tick) {
    constexpr std::size_t kLine = 64;
    const Program& program = *program_;
    const std::size_t needed = program.registerCount * Words;
    if (tick.scratch.size() < needed + kBatchWords) tick.scratch.resize(needed + kBatchWords);
    void* start = tick.scratch.data();
    std::size_t room = tick.scratch.size() * sizeof(std::uint64_t);
    const Registers<Words, Path> registers(
        static_cast<std::uint64_t*>(std::align(kLine, needed * sizeof(std::uint64_t), start, room)));

    std::uint64_t* memory = memory_.data() + memoryPlace(firstWord, 0);
    const std::size_t width = width_;
    for (std::size_t bit = 0, bits = memoryBits(), first = program.firstMemory(); bit < bits; ++bit)
        std::memcpy(registers[first + bit], memory + bit * width, Words * sizeof *memory);
    for (std::size_t i = 0; i < words; ++i) load(firstWord + i, tick, registers);
    registers.execute(program);
    for (std::size_t i = 0; i < words; ++i) store(firstWord + i, tick, registers);
    for (const Literal next : program.nextMemory) {
        std::array<std::uint64_t, Words> values;
        for (std::size_t i = 0; i < Words; ++i) values[i] = registers.valueOf(next, i);
        std::memcpy(std::exchange(memory, memory + width), values.data(), sizeof values);
    }
}

void Lanes::evaluate(std::size_t batch, const Tick& tick) {
    const std::size_t first = batch * kBatchWords;
    const std::size_t words = std::min(kBatchWords, inUse_.size() - first);
    if (std::all_of(&inUse_[first], &inUse_[first] + words, [](std::uint64_t lanes) { return lanes == 0; })) return;
    processor::onBestPath([&]<class Path>(Path /*path*/) {
        switch (registerWordsFor(words)) {
        case 1: return run<1, Path>(first, words, tick);
        case 4: return run<4, Path>(first, words, tick);
        default: return run<kBatchWords, Path>(first, words, tick);
        }
    });
}

}  // namespace robugs::logic
