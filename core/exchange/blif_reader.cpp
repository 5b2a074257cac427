#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <numeric>

#include "core/base/words.h"
#include "core/circuit/gate_builder.h"
#include "core/exchange/blif.h"
#include "core/exchange/blif_network.h"
#include "core/formats/encoding.h"

namespace robugs {
namespace {

using Literal = GateBuilder::Literal;

/// Of a table with two inputs, in the form of PartInfo::truth.
unsigned truthOfPair(const blif::Table& table) {
    const auto matches = [](char mark, unsigned ones) { return mark == '-' ? 0b1111U : mark == '1' ? ones : ~ones; };
    unsigned truth = 0;
    for (const std::string& row : table.rows) truth |= matches(row[0], 0b1010) & matches(row[1], 0b1100);
    return (table.rowsGive ? truth : ~truth) & 0b1111;
}

// BLIF puts the design first, but people and programs also write it after its parts.
const blif::Model& chooseDesign(const std::vector<blif::Model>& models, const std::string& fileName,
                                Warnings& warnings) {
    const std::vector<const blif::Model*> outermost = blif::outermostModels(models);
    if (outermost.empty()) return models.front();  // flattening says what is wrong with it
    const blif::Model& design = *outermost[0];
    if (outermost.size() == 1) return design;
    const blif::Model& rival = *outermost[1];
    if (&design != &models.front())
        throw FileError(
            fileName, rival.line,
            fmt::format("either {} or {} could be the design, since no model uses them; put the right one first",
                        inQuotes(design.name), inQuotes(rival.name)));
    warnings.push_back(fmt::format("{}:{}: model {} is left out, since the first model, {}, does not use it", fileName,
                                   rival.line, inQuotes(rival.name), inQuotes(design.name)));
    return design;
}

class BlifChipMaker {
public:
    BlifChipMaker(const blif::Model& design, const std::vector<blif::Model>& models, const std::string& fileName)
        : design_(design),
          fileName_(fileName),
          network_(blif::flatten(design, models, fileName)),
          origins_(network_.wires.size()),
          values_(network_.wires.size()) {
        std::iota(origins_.begin(), origins_.end(), 0);
        for (const auto& wired : network_.tables)
            if (wired.table->isPlainWire()) origins_[wired.output] = origins_[wired.inputs.front()];
    }

    Circuit make() {
        try {
            findClock();
            addParts();
        } catch (const Error& error) {
            throw FileError(fileName_, line_, error.what());
        }
        Circuit chip = std::move(builder_).finish();
        chip.name = design_.name;
        return chip;
    }

    void warnOfStartValues(Warnings& warnings) const {
        const auto lacksOne = [](const blif::Network::WiredLatch& wired) { return !wired.latch->hasStartValue; };
        const auto first = std::ranges::find_if(network_.latches, lacksOne);
        if (first == network_.latches.end()) return;
        const auto others = std::ranges::count_if(network_.latches, lacksOne) - 1;
        warnings.push_back(
            fmt::format("{}:{}: latch {}{} no start value, and will start at 0. Yosys may have assumed otherwise, "
                        "unless it was run with \"{}\"",
                        fileName_, first->latch->line, quotedWire(first->output),
                        others == 0 ? " has" : fmt::format(" and {} more have", others), kYosysScript));
    }

private:
    std::string quotedWire(int wire) const { return inQuotes(network_.wires[wire].name); }

    void findClock() {
        const auto clockOf = [&](const blif::Network::WiredLatch& wired) {
            return std::pair(wired.clock ? origins_[*wired.clock] : -1, wired.latch->onFallingEdge);
        };
        const auto describe = [&](const blif::Network::WiredLatch& wired) {
            return fmt::format("the {} edge of {}", wired.latch->onFallingEdge ? "falling" : "rising",
                               wired.clock ? quotedWire(origins_[*wired.clock]) : "the global clock");
        };
        for (const auto& wired : network_.latches) {
            line_ = wired.latch->line;
            const auto& first = network_.latches.front();
            if (clockOf(wired) != clockOf(first))
                throw Error(fmt::format("several clocks are not supported: latch {} uses {}, and line {} uses {}",
                                        quotedWire(wired.output), describe(wired), first.latch->line, describe(first)));
            if (!wired.clock) continue;
            clock_ = origins_[*wired.clock];
            if (!network_.wires[*clock_].comesFromOutside)
                throw Error(fmt::format("the clock {} is not an input; gated and derived clocks are not supported",
                                        quotedWire(*clock_)));
        }
    }

    void addParts() {
        // Pins come first, so that they get the plain names.
        for (int i = 0; i < std::ssize(design_.inputs); ++i)
            values_[network_.inputs[i]] = addPin(PartKind::Input, design_.inputs[i], i);
        std::vector<Literal> outputs(design_.outputs.size());
        for (int i = 0; i < std::ssize(outputs); ++i) outputs[i] = addPin(PartKind::Output, design_.outputs[i], i);

        // A delay starts false, so one that must start true remembers the opposite.
        for (const auto& wired : network_.latches) {
            line_ = wired.latch->line;
            const std::string name = (wired.latch->startsTrue ? "not_" : "") + wired.latch->output;
            values_[wired.output] = builder_.add(PartKind::Delay, name).invertedIf(wired.latch->startsTrue);
        }
        for (const auto& wired : network_.tables) {
            line_ = wired.table->line;
            if (!wired.table->isPlainWire()) values_[wired.output] = addTable(wired);
        }
        for (const auto& wired : network_.latches) {
            line_ = wired.latch->line;
            builder_.feed(value(wired.output), value(wired.input).invertedIf(wired.latch->startsTrue));
        }
        for (std::size_t i = 0; i < outputs.size(); ++i) {
            line_ = design_.outputs[i].line;
            builder_.feed(outputs[i], value(network_.outputs[i]));
        }
    }

    Literal addPin(PartKind kind, const blif::Pin& pin, int order) {
        line_ = pin.line;
        return builder_.addPin(kind, pin.name, order);
    }

    Literal value(int wire) const {
        const int origin = origins_[wire];
        if (origin == clock_ || (network_.wires[origin].comesFromOutside && !values_[origin]))
            throw Error(
                fmt::format("the clock {} is also used as a signal, which is not supported", quotedWire(origin)));
        if (values_[origin]) return *values_[origin];
        // Yosys's "write_blif -impltf" leaves its constants undefined.
        const blif::Network::Wire& undriven = network_.wires[origin];
        if (undriven.name == "$true") return {.inverted = true};
        if (undriven.name == "$false" || undriven.name == "$undef" || !network_.wires[wire].isNeeded) return {};
        throw Error(fmt::format("nothing drives wire {}", quotedWire(origin)));
    }

    Literal addTable(const blif::Network::WiredTable& wired) {
        const blif::Table& table = *wired.table;
        std::vector<Literal> inputs;
        inputs.reserve(wired.inputs.size());
        for (const int wire : wired.inputs) inputs.push_back(value(wire));
        if (inputs.size() == 2)
            if (const auto gate = addGate(truthOfPair(table), inputs[0], inputs[1], table.output)) return *gate;

        const auto matchRow = [&](const std::string& row, bool inverted, std::string_view name) {
            std::vector<Literal> terms;
            for (std::size_t i = 0; i < row.size(); ++i)
                if (row[i] != '-') terms.push_back(inputs[i].invertedIf(row[i] == '0'));
            return builder_.all(terms, inverted, name);
        };
        if (table.rows.size() == 1) return matchRow(table.rows.front(), !table.rowsGive, table.output);
        std::vector<Literal> misses;
        misses.reserve(table.rows.size());
        for (const std::string& row : table.rows) misses.push_back(matchRow(row, false, "").invertedIf(true));
        return builder_.all(misses, table.rowsGive, table.output);
    }

    /// One gate, however its rows are written. Nothing if the result does not depend on both inputs.
    std::optional<Literal> addGate(unsigned truth, Literal a, Literal b, std::string_view name) {
        if (truth == 0b0110 || truth == 0b1001) return builder_.differ(a, b, truth == 0b1001, name);
        if (std::popcount(truth) % 2 == 0) return std::nullopt;
        const bool inverted = std::popcount(truth) == 3;
        const int odd = std::countr_zero(inverted ? ~truth : truth);
        return builder_.all(std::array{a.invertedIf((odd & 1) == 0), b.invertedIf((odd & 2) == 0)}, inverted, name);
    }

    const blif::Model& design_;
    const std::string& fileName_;
    blif::Network network_;
    std::vector<int> origins_;  ///< for each wire, the one that it is a plain copy of, or itself
    std::vector<std::optional<Literal>> values_;
    std::optional<int> clock_;
    GateBuilder builder_;
    std::size_t line_ = 0;  ///< of the statement in hand
};

}  // namespace

Circuit parseBlif(std::string bytes, const std::string& fileName, const Progress& progress, Warnings* warnings) {
    const auto models = blif::parseModels(files::uncheckedText(std::move(bytes), fileName), fileName, progress);
    Warnings assumed;
    BlifChipMaker maker(chooseDesign(models, fileName, assumed), models, fileName);
    Circuit chip = maker.make();
    maker.warnOfStartValues(assumed);
    if (warnings != nullptr) *warnings = std::move(assumed);
    return chip;
}

}  // namespace robugs
