#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <vector>

#include "core/analysis/nodes.h"

namespace robugs {

/// What a circuit does in one tick, for every combination of what it senses and remembers. Rows are worked out when
/// they are asked for.
class BehaviourTable {
public:
    static constexpr std::size_t kMaxInputs = 16;
    static constexpr std::size_t kMaxOutputs = 128;
    /// Rows times evaluationSteps.
    static constexpr std::uint64_t kMaxWork = std::uint64_t{1} << 26;

    /// Captions are as on the board, and change with the language; scripts need names.
    enum class Parts : std::uint8_t { ByName, ByCaption };

    /// Throws Error past a limit, or if there would be no column.
    explicit BehaviourTable(const Circuit& circuit, Parts parts = Parts::ByName);

    /// In: input pins, detectors, random parts, memory. Then out: output pins, effectors, next memory.
    const std::vector<std::string>& headings() const { return headings_; }
    std::size_t inputCount() const { return inputs_.nodes().size(); }
    std::size_t rowCount() const { return std::size_t{1} << inputCount(); }
    /// One value for each heading. From row to row the inputs count up in binary.
    std::vector<bool> row(std::size_t index) const;

    /// In aligned columns, with a bar between in and out.
    void writeText(std::ostream& out) const;
    void writeCsv(std::ostream& out) const;

private:
    Netlist netlist_;
    Variables inputs_;
    std::vector<int> outcomes_;
    std::vector<std::string> headings_;
};

}  // namespace robugs
