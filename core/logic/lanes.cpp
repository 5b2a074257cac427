#include "core/logic/lanes.h"

#include <algorithm>

#include "core/base/chance.h"
#include "core/base/vectors.h"

namespace robugs::logic {

using processor::forEachBit;

std::uint32_t Lanes::acquire(const Memory& memory) {
    while (firstWithRoom_ < inUse_.size() && ~inUse_[firstWithRoom_] == 0) ++firstWithRoom_;
    const std::size_t word = firstWithRoom_;
    if (word == inUse_.size()) {
        inUse_.push_back(0);
        memory_.resize(inUse_.size() * memoryBits());
        robugs_.resize(inUse_.size() * 64);
        senses_.resize(inUse_.size() * 64);
        statuses_.resize(inUse_.size() * 64);
    }
    const int place = std::countr_one(inUse_[word]);
    const std::uint64_t mask = std::uint64_t{1} << place;
    inUse_[word] |= mask;
    for (std::size_t bit = 0; bit < memoryBits(); ++bit) {
        std::uint64_t& bits = memory_[word * memoryBits() + bit];
        bits = memory.test(bit) ? bits | mask : bits & ~mask;
    }
    return static_cast<std::uint32_t>(word * 64 + place);
}

void Lanes::release(std::uint32_t lane) {
    inUse_[lane / 64] &= ~(std::uint64_t{1} << lane % 64);
    while (!inUse_.empty() && inUse_.back() == 0) inUse_.pop_back();
    firstWithRoom_ = std::min({firstWithRoom_, std::size_t{lane / 64}, inUse_.size()});
}

Memory Lanes::memoryOf(std::uint32_t lane) const {
    Memory memory;
    const std::uint64_t* bits = memory_.data() + lane / 64 * memoryBits();
    // Last word first, so that the memory grows only once.
    for (std::size_t word = (memoryBits() + 63) / 64; word-- > 0;) {
        std::uint64_t value = 0;
        for (std::size_t bit = 64 * word; bit < std::min(64 * word + 64, memoryBits()); ++bit)
            value |= (bits[bit] >> lane % 64 & 1) << bit % 64;
        memory.setWord(word, value);
    }
    return memory;
}

template <std::size_t Words, class Path>
void Lanes::load(std::size_t word, const Tick& tick, std::uint64_t* registers) const {
    const Program& program = *program_;
    const std::uint64_t inUse = inUse_[word];
    const std::size_t lanes = std::bit_width(inUse);
    using V = processor::Vectors<Path>;
    const auto slice = [&](const std::uint32_t* values, int bit) {
        std::uint64_t bits = 0;
        for (std::size_t lane = 0; lane < lanes; lane += V::kLanes)
            bits |= V::lanesSet(V::shiftLeft(V::load(values + lane), V::all(31 - bit)) >> 31) << lane;
        return bits;
    };

    std::size_t reg = 0;
    registers[Words * reg++] = 0;
    for (const int bit : program.senseBits)
        registers[Words * reg++] = slice(&(bit < kStatusShift ? senses_ : statuses_)[64 * word], bit % kStatusShift);

    std::array<std::uint32_t, 64> halfDraws{};
    int drawn = -1;
    for (const int bit : program.randomBits) {
        if (bit / 32 != drawn) {
            drawn = bit / 32;
            const Draw draw(tick.seed, tick.tick, Purpose::RandomPart, bit / 64);
            forEachBit(inUse, [&](std::size_t lane) {
                halfDraws[lane] = static_cast<std::uint32_t>(draw(tick.ids[robugs_[64 * word + lane]]) >> (bit & 32));
            });
        }
        registers[Words * reg++] = slice(halfDraws.data(), bit % 32);
    }
    for (std::size_t bit = 0, bits = memoryBits(); bit < bits; ++bit)
        registers[Words * reg++] = memory_[word * bits + bit];
}

template <std::size_t Words, class Path>
void Lanes::store(std::size_t word, const Tick& tick, const std::uint64_t* registers) {
    const Program& program = *program_;
    const std::uint64_t inUse = inUse_[word];
    const auto valueOf = [&](Literal literal) { return registers[Words * literal.reg] ^ allBitsIf(literal.inverted); };
    std::ranges::transform(program.nextMemory, memory_.data() + word * memoryBits(), valueOf);

    using V = processor::Vectors<Path>;
    std::array<std::uint32_t, 64> actions{};
    const std::size_t lanes = std::bit_width(inUse);
    for (int bit = 0; bit < kActionBits; ++bit) {
        const std::uint64_t active = valueOf(program.actions[bit]) & inUse;
        for (std::size_t lane = 0; active != 0 && lane < lanes; lane += V::kLanes)
            V::store(&actions[lane], V::load(&actions[lane]) | (V::lanesOf(active >> lane) & V::all(1 << bit)));
    }
    const std::uint32_t* robugs = &robugs_[64 * word];
    forEachBit(inUse, [&, motion = tick.motion, guns = tick.guns](std::size_t lane) {
        const std::uint32_t robug = robugs[lane];
        const std::uint32_t action = actions[lane];
        motion[robug] = static_cast<std::uint8_t>(action);
        guns[robug] = static_cast<std::uint8_t>(action >> kGunBits);
    });
}

template <std::size_t Words, class Path>
void Lanes::run(std::size_t firstWord, std::size_t words, const Tick& tick, std::uint64_t* registers) {
    for (std::size_t i = 0; i < words; ++i) load<Words, Path>(firstWord + i, tick, registers + i);
    execute<Words, std::conditional_t<Words == 1, std::uint64_t, typename Path::Words>>(*program_, registers);
    for (std::size_t i = 0; i < words; ++i) store<Words, Path>(firstWord + i, tick, registers + i);
}

void Lanes::evaluate(std::size_t batch, const Tick& tick, std::vector<std::uint64_t>& scratch) {
    const std::size_t first = batch * kBatchWords;
    const std::size_t words = std::min(kBatchWords, inUse_.size() - first);
    if (std::all_of(&inUse_[first], &inUse_[first] + words, [](std::uint64_t lanes) { return lanes == 0; })) return;

    constexpr std::size_t kFewWords = 4;
    constexpr std::size_t kLine = 64;
    const std::size_t needed = program_->registerCount * (words == 1           ? 1
                                                          : words <= kFewWords ? kFewWords
                                                                               : kBatchWords);
    if (scratch.size() < needed + kBatchWords) scratch.resize(needed + kBatchWords);
    void* start = scratch.data();
    std::size_t room = scratch.size() * sizeof(std::uint64_t);
    auto* registers = static_cast<std::uint64_t*>(std::align(kLine, needed * sizeof(std::uint64_t), start, room));

    processor::onBestPath([&]<class Path>(Path /*path*/) {
        // A few robugs, or one alone, are quickest in plain words.
        if (words == 1) {
            run<1, Path>(first, words, tick, registers);
        } else if (words <= kFewWords) {
            run<kFewWords, Path>(first, words, tick, registers);
        } else {
            run<kBatchWords, Path>(first, words, tick, registers);
        }
    });
}

}  // namespace robugs::logic
