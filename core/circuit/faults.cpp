#include <fmt/format.h>

#include <algorithm>

#include "core/base/words.h"
#include "core/circuit/circuit.h"
#include "core/circuit/expanded_size.h"
#include "core/circuit/plain_gates.h"

namespace robugs {
namespace {

// Measures each definition once, so that nothing is ever expanded to find that it is too large.
class FaultFinder {
public:
    explicit FaultFinder(const Circuit& outermost) : outermost_(outermost), chips_(outermost.chips) {}

    std::optional<CircuitFault> run() {
        for (const auto& [key, chip] : chips_) {
            if (!isName(key)) return chipFault(key, "needs a key of ASCII letters, digits, _ and -");
            if (!chip->chips.empty()) return chipFault(key, "holds definitions, which belong to the outermost circuit");
            measures_[key].inputs = pinoutOf(*chip).inputs.size();
        }
        if (auto fault = check(outermost_, "", whole_, 0)) return fault;
        for (const auto& [key, chip] : chips_)
            if (auto fault = check(*chip, key, measures_[key], 1)) return fault;
        return std::nullopt;
    }

    /// After a run that found no fault.
    std::size_t expandedParts() const { return whole_.parts; }

private:
    struct Measure {
        std::size_t inputs = 0;
        std::size_t parts = 0;
        std::size_t longestPath = 0;
        int depth = 0;  // of the chips within it
        bool isEntered = false;
        bool isDone = false;
    };

    static CircuitFault chipFault(const std::string& key, std::string_view cause) {
        return {"", fmt::format("chip {} {}", inQuotes(key), cause), key};
    }

    std::optional<CircuitFault> check(const Circuit& circuit, const std::string& key, Measure& measure, int level) {
        if (measure.isDone) return std::nullopt;
        measure.isEntered = true;
        measure.parts = circuit.parts.size();
        for (const auto& [name, part] : circuit.parts) measure.parts += hiddenPartsOf(part);
        if (measure.parts > kMaxParts)
            return CircuitFault{"", fmt::format("{} parts are past the limit of 100,000 in a design", measure.parts),
                                key};
        for (const Note& note : circuit.notes)
            if (!kBoard.contains(note.at) || !kBoard.contains(note.size) || std::min(note.size.x, note.size.y) < 0)
                return CircuitFault{"", "a note is off the board", key};

        const auto blame = [&key](const std::string& name, const std::string& cause) {
            const std::string owner = key.empty() ? "" : " of chip " + inQuotes(key);
            return CircuitFault{name, fmt::format("part {}{} {}", inQuotes(name), owner, cause), key};
        };
        for (const auto& [name, part] : circuit.parts) {
            if (const auto cause = partFault(circuit, name, part)) return blame(name, *cause);
            measure.longestPath = std::max(measure.longestPath, name.size());
            if (part.kind != PartKind::Chip) continue;

            Measure& inner = measures_[part.chip];
            if (inner.isEntered && !inner.isDone)
                return blame(name, fmt::format("makes chip {} contain itself", inQuotes(part.chip)));
            if (level + 1 + inner.depth > kMaxChipDepth)
                return blame(name, fmt::format("nests chips more than {} deep", kMaxChipDepth));
            if (auto fault = check(*chips_.at(part.chip), part.chip, inner, level + 1)) return fault;
            if (const auto cause = include(measure, name, inner)) return blame(name, *cause);
        }
        measure.isDone = true;
        return std::nullopt;
    }

    static std::optional<std::string> include(Measure& outer, const std::string& name, const Measure& inner) {
        const std::size_t path = name.size() + 1 + inner.longestPath;
        outer.parts += inner.parts;
        outer.depth = std::max(outer.depth, inner.depth + 1);
        outer.longestPath = std::max(outer.longestPath, path);
        if (outer.parts > kMaxParts) return "expands past the limit of 100,000 parts in a design";
        if (path > kMaxPathLength)
            return fmt::format("holds a part whose path is longer than the limit of {} letters", kMaxPathLength);
        return std::nullopt;
    }

    std::optional<std::string> partFault(const Circuit& circuit, const std::string& name, const Part& part) const {
        if (!isName(name)) return "needs a name of ASCII letters, digits, _ and -";
        const PartInfo& kind = info(part.kind);
        const bool isChip = part.kind == PartKind::Chip;
        if (isChip && part.chip.empty()) return "needs the key of its definition, such as chip = \"latch\"";
        if (isChip && !chips_.contains(part.chip)) {
            std::vector<std::string_view> keys;
            for (const auto& entry : chips_) keys.emplace_back(entry.first);
            return "is an " + unknownWord("chip", part.chip, keys);
        }
        if (!isChip && !part.chip.empty()) return "names a chip, but is not of the kind \"chip\"";
        if (part.pin != 0 && kind.role != PartRole::Pin) return "has a pin number, but is no input or output";
        if (part.pin < 0 || part.pin > kMaxPinNumber) return "has a pin number out of range";

        if (part.width != 0 && (!canBeWide(part.kind) || part.width <= 2 || part.width > kMaxGateWidth))
            return fmt::format("cannot have {} inputs: a gate takes {} at most", part.width, kMaxGateWidth);
        if (part.inverted != 0 && (!canInvertInputs(part.kind) || part.inverted >> part.inputCount() != 0))
            return "cannot invert that input; put a NOT before it";
        const std::size_t inputs = isChip ? measures_.at(part.chip).inputs : part.inputCount();
        if (part.inputs.size() > inputs)
            return fmt::format("has too many inputs: {}, where {} takes {}", part.inputs.size(),
                               inQuotes(isChip ? part.chip : kind.word), inputs);
        if (part.at && !kBoard.contains(*part.at)) return "is off the board";
        for (const std::string& source : part.inputs) {
            if (source.empty()) continue;
            if (auto fault = wireFault(circuit, source)) return fault;
        }
        return std::nullopt;
    }

    std::optional<std::string> wireFault(const Circuit& circuit, const std::string& source) const {
        const auto found = circuit.parts.find(sourcePart(source));
        if (found == circuit.parts.end()) {
            std::vector<std::string_view> outputs;
            for (const auto& [name, part] : circuit.parts)
                if (info(part.kind).hasOutput() || part.kind == PartKind::Chip) outputs.emplace_back(name);
            return "is wired to an " + unknownWord("part", sourcePart(source), outputs);
        }
        const PartInfo& kind = info(found->second.kind);
        if (kind.kind == PartKind::Chip) return chipWireFault(found->second, source);
        if (!kind.hasOutput())
            return fmt::format("is wired to {}, but {} {} has no output", inQuotes(source),
                               kind.kind == PartKind::Output ? "an" : "a", kind.word);
        if (source != found->first)
            return fmt::format("is wired to {}, but only the outputs of a chip have names", inQuotes(source));
        return std::nullopt;
    }

    std::optional<std::string> chipWireFault(const Part& part, const std::string& source) const {
        const auto chip = chips_.find(part.chip);
        if (chip == chips_.end()) return std::nullopt;  // that is the fault of the chip part
        const auto pin = chip->second->parts.find(sourceOutput(source));
        if (pin != chip->second->parts.end() && pin->second.kind == PartKind::Output) return std::nullopt;

        const std::vector<std::string> outputs = pinoutOf(*chip->second).outputs;
        if (outputs.empty()) return fmt::format("is wired to {}, but that chip has no output", inQuotes(source));
        if (sourceOutput(source).empty())
            return fmt::format("is wired to the chip {}; say which output, such as {}", inQuotes(source),
                               inQuotes(fmt::format("{}.{}", sourcePart(source), outputs.front())));
        return "is wired to an " + unknownWord("output", sourceOutput(source),
                                               std::vector<std::string_view>(outputs.begin(), outputs.end()));
    }

    static constexpr Rect kBoard{-kMaxBoardCoordinate, -kMaxBoardCoordinate, kMaxBoardCoordinate + 1,
                                 kMaxBoardCoordinate + 1};

    const Circuit& outermost_;
    const ChipTable& chips_;
    std::map<std::string_view, Measure> measures_;
    Measure whole_;
};

}  // namespace

std::optional<CircuitFault> findFault(const Circuit& circuit) {
    return FaultFinder(circuit).run();
}

std::size_t partsInChips(const Circuit& circuit) {
    const auto isPlain = [](const auto& named) { return named.second.isPlain(); };
    if (circuit.chips.empty() && std::ranges::all_of(circuit.parts, isPlain)) return 0;
    FaultFinder finder(circuit);
    finder.run();
    return finder.expandedParts() - circuit.parts.size();
}

}  // namespace robugs
