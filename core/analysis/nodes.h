#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/circuit/signals.h"

// What the analyses share: names for a netlist's nodes, and trying it with every combination of values.

namespace robugs {

/// The part of the outermost board that holds a node or drives a wire: "timer" for "timer/ones" or "timer.done".
std::string_view boardPartOf(std::string_view name);

/// "bumper.front", or "hurt" for one without a facing. All detectors of one kind and facing read the same.
std::string detectorName(PartKind kind, Facing facing);

/// The same for nodes that must have one value: a detectorName, or else the node's own name, which is quoted if a
/// detector is called that.
std::string variableName(const Netlist& netlist, int node);

/// The palette's name for a part: "Gun, front".
std::string kindTitle(const Part& part);

/// Whether a part's caption is its kindTitle: a detector, an effector or Always on with only an automatic name.
bool goesByKind(std::string_view name, const Part& part);

/// What users see a part called: its label, or its kindTitle if it goes by that, or its name. Parts may share a
/// caption. A name that is not on the outermost board, such as "timer/ones", stays as it is.
std::string captionOf(const Circuit& circuit, std::string_view name);

/// The same for a wire's source, which may be the output of a chip.
std::string captionOfSource(const Circuit& circuit, std::string_view source);

/// An effector or an output pin.
bool isOutcome(PartKind kind);

/// How many nodes one `evaluate` computes, counting each round of a loop.
std::uint64_t evaluationSteps(const Netlist& netlist);

/// Some detectors, random parts, input pins and parts that remember, to be set to every combination of values.
class Variables {
public:
    Variables(const Netlist& netlist, const std::vector<int>& nodes);

    /// One node for each variable, in the order given.
    const std::vector<int>& nodes() const { return nodes_; }
    /// The first variable is the highest bit of a combination. There must be fewer than 64.
    bool valueIn(std::uint64_t combination, int variable) const;
    /// Whatever is not among the variables is false.
    Signals evaluate(const Netlist& netlist, std::uint64_t combination) const;

private:
    std::vector<int> nodes_;
    std::vector<int> variableOf_;
};

}  // namespace robugs
