#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/circuit/memory.h"
#include "core/logic/program.h"

namespace robugs::logic {

/// The robugs of one large design, evaluated side by side with one in each bit of a word. A robug keeps its lane
/// for life, so sorting the robugs never moves their memory.
class Lanes {
public:
    /// Where the robugs' ids are, and where their actions go, by the index given to `present`.
    struct Tick {
        std::uint64_t seed;
        std::uint64_t tick;
        const std::uint64_t* ids;
        std::uint8_t* motion;
        std::uint8_t* guns;
    };

    /// The program must outlive this.
    explicit Lanes(const Program& program) : program_(&program) {}

    std::uint32_t acquire(const Memory& memory);
    void release(std::uint32_t lane);
    Memory memoryOf(std::uint32_t lane) const;

    /// Every lane in use must be given its senses before each evaluation.
    void present(std::uint32_t lane, std::uint32_t robug, SenseBits senses) {
        robugs_[lane] = robug;
        senses_[lane] = senses;
    }
    /// Likewise, if the design has a detector without a direction.
    void presentStatus(std::uint32_t lane, StatusBits status) { statuses_[lane] = status; }

    /// Batches may be evaluated on different threads, each with scratch registers of its own.
    std::size_t batchCount() const { return (inUse_.size() + kBatchWords - 1) / kBatchWords; }
    void evaluate(std::size_t batch, const Tick& tick, std::vector<std::uint64_t>& scratch);

private:
    static constexpr std::size_t kBatchWords = 16;

    template <std::size_t Words, class Path>
    void load(std::size_t word, const Tick& tick, std::uint64_t* registers) const;
    template <std::size_t Words, class Path>
    void store(std::size_t word, const Tick& tick, const std::uint64_t* registers);
    template <std::size_t Words, class Path>
    void run(std::size_t firstWord, std::size_t words, const Tick& tick, std::uint64_t* registers);

    std::size_t memoryBits() const { return program_->nextMemory.size(); }

    const Program* program_;
    std::vector<std::uint64_t> inUse_;   ///< a word for every 64 lanes
    std::vector<std::uint64_t> memory_;  ///< for each such word, a word for each memory bit
    std::vector<std::uint32_t> robugs_;
    std::vector<SenseBits> senses_;
    std::vector<std::uint32_t> statuses_;
    std::size_t firstWithRoom_ = 0;
};

}  // namespace robugs::logic
