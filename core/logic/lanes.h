#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/circuit/memory.h"
#include "core/logic/program.h"

namespace robugs::logic {

template <std::size_t Words, class Path>
class Registers;

/// The robugs of one large design, evaluated side by side with one in each bit of a word. A robug keeps its lane
/// for life, so sorting the robugs never moves their memory.
class Lanes {
public:
    /// Where the robugs' ids are, and where their decisions go, by the index given to `present`.
    struct Tick {
        std::uint64_t seed;
        std::uint64_t tick;
        const std::uint64_t* ids;
        std::uint8_t* motion;
        std::uint8_t* guns;
        std::vector<Deeds>& deeds;
        std::vector<std::uint64_t>& scratch;
    };

    /// The program must outlive this.
    explicit Lanes(const Program& program) : program_(&program) {}

    std::uint32_t acquire(const Memory& memory);
    void release(std::uint32_t lane);
    Memory memoryOf(std::uint32_t lane) const;

    /// Every lane in use must be given its inputs before each evaluation.
    void present(std::uint32_t lane, std::uint32_t robug, QuickInputs inputs) {
        robugs_[lane] = robug;
        quickInputs_[lane] = inputs;
    }
    /// Likewise, for each of Program::furtherSenses.
    void presentFurther(std::uint32_t lane, std::size_t sense, bool value) {
        furtherInputs_[(lane / 64 * program_->furtherSenses.size() + sense) * 64 + lane % 64] = value ? 1 : 0;
    }

    /// Batches may be evaluated on different threads, each with a Tick of its own.
    std::size_t batchCount() const { return (inUse_.size() + kBatchWords - 1) / kBatchWords; }
    void evaluate(std::size_t batch, const Tick& tick);

private:
    static constexpr std::size_t kBatchWords = 16;

    /// A few robugs, or one alone, are quickest in narrow registers.
    static std::size_t registerWordsFor(std::size_t words) { return words == 1 ? 1 : words <= 4 ? 4 : kBatchWords; }

    void addWord();
    template <std::size_t Words, class Path>
    void load(std::size_t word, const Tick& tick, const Registers<Words, Path>& registers) const;
    template <std::size_t Words, class Path>
    void store(std::size_t word, const Tick& tick, const Registers<Words, Path>& registers) const;
    template <std::size_t Words, class Path>
    void run(std::size_t firstWord, std::size_t words, const Tick& tick);

    std::size_t memoryBits() const { return program_->nextMemory.size(); }
    std::size_t memoryPlace(std::size_t word, std::size_t bit) const {
        return (word / kBatchWords * memoryBits() + bit) * width_ + word % kBatchWords;
    }

    const Program* program_;
    std::vector<std::uint64_t> inUse_;   ///< a word for every 64 lanes
    std::vector<std::uint64_t> memory_;  ///< for each batch and each memory bit, `width_` words
    std::size_t width_ = 1;
    std::vector<std::uint32_t> robugs_;
    std::vector<QuickInputs> quickInputs_;
    std::vector<std::uint8_t> furtherInputs_;
    std::size_t firstWithRoom_ = 0;
};

}  // namespace robugs::logic
