#include "core/board/gate_edits.h"

#include <map>

#include "core/circuit/netlist.h"
#include "core/circuit/plain_gates.h"

namespace robugs {
namespace {

struct DrawnInput {
    std::string source;
    bool isInverted = false;
    bool isLinked = false;
};
using DrawnInputs = std::vector<DrawnInput>;

DrawnInputs drawnInputsOf(const Part& part) {
    DrawnInputs inputs(part.inputCount());
    for (std::size_t pin = 0; pin < inputs.size(); ++pin)
        inputs[pin] = {std::string(part.input(pin)), part.isInverted(pin), part.isLinked(pin)};
    return inputs;
}

void setDrawnInputs(Part& part, const DrawnInputs& inputs) {
    part.inputs.clear();
    part.inverted = part.linked = 0;
    part.width = inputs.size() > 2 ? static_cast<int>(inputs.size()) : 0;
    for (std::size_t pin = 0; pin < inputs.size(); ++pin) {
        part.setLinked(pin, inputs[pin].isLinked);
        part.setInverted(pin, inputs[pin].isInverted);
        part.setInput(pin, inputs[pin].source);
    }
}

/// Not those in or between loops, where names decide turns.
PartNames mergeableGates(const Circuit& circuit, const PartNames& among) {
    std::map<std::string_view, int> uses;
    for (const auto& [name, part] : circuit.parts)
        for (const std::string& source : part.inputs) ++uses[source];
    PartNames gates;
    for (const std::string& name : among) {
        const Part& part = circuit.parts.at(name);
        if (info(part.kind).role == PartRole::Gate && part.label.empty() && uses[name] == 1) gates.insert(name);
    }
    const Netlist netlist(circuit);
    for (const int node : netlist.remembered) gates.erase(netlist.names[node]);
    return gates;
}

/// Returns the name of the gate that it has taken in, or an empty one.
std::string absorbOne(Part& reader, const Circuit& circuit, const PartNames& mergeable) {
    DrawnInputs inputs = drawnInputsOf(reader);
    for (std::size_t pin = 0; pin < inputs.size(); ++pin) {
        std::string name = inputs[pin].source;
        if (inputs[pin].isInverted || !mergeable.contains(name)) continue;
        const Part& gate = circuit.parts.at(name);
        const DrawnInputs inner = drawnInputsOf(gate);
        if (gate.kind == PartKind::Not && gate.inverted == 0) {
            inputs[pin] = {inner.front().source, true, inner.front().isLinked || inputs[pin].isLinked};
        } else if (pin < 2 && canBeWide(reader.kind) && gate.kind == gathererOf(reader.kind) &&
                   std::ssize(inputs) + gate.inputCount() - 1 <= kMaxGateWidth) {
            inputs.erase(inputs.begin() + static_cast<std::ptrdiff_t>(pin));
            inputs.insert(inputs.begin(), inner.begin(), inner.end());
        } else {
            continue;
        }
        setDrawnInputs(reader, inputs);
        return name;
    }
    return {};
}

void stepClearOfOthers(Circuit& circuit, const std::string& name) {
    Part& part = circuit.parts.at(name);
    if (!part.at || part.width <= 3) return;
    std::vector<Point> covered;
    addFootprint(covered, part, circuit.chips);
    part.at = part.at.value_or(Point{}) + roomAround(circuit, {name}).shiftFor(covered, {});
}

}  // namespace

bool changeGateWidth(Circuit& circuit, const std::string& name, bool widens) {
    Part& part = circuit.parts.at(name);
    if (!canBeWide(part.kind) || part.inputCount() == (widens ? kMaxGateWidth : 2)) return false;
    DrawnInputs inputs = drawnInputsOf(part);
    if (widens) {
        inputs.emplace_back();
    } else {
        const auto unwired =
            std::find_if(inputs.rbegin(), inputs.rend(), [](const DrawnInput& input) { return input.source.empty(); });
        inputs.erase((unwired == inputs.rend() ? inputs.end() : unwired.base()) - 1);
    }
    setDrawnInputs(part, inputs);
    stepClearOfOthers(circuit, name);
    return true;
}

void mergeGates(Circuit& circuit, const PartNames& among) {
    const PartNames mergeable = mergeableGates(circuit, among);
    for (const std::string& name : among) {
        const auto reader = circuit.parts.find(name);
        if (reader == circuit.parts.end() || !canInvertInputs(reader->second.kind)) continue;
        bool hasGrown = false;
        while (circuit.parts.erase(absorbOne(reader->second, circuit, mergeable)) != 0) hasGrown = true;
        if (hasGrown) stepClearOfOthers(circuit, name);
    }
}

bool canSplice(const Circuit& circuit, const std::string& name) {
    const Part& part = circuit.parts.at(name);
    const PartShape shape = shapeOf(part, circuit.chips);
    const auto reads = [&](const auto& other) {
        return std::ranges::count(other.second.inputs, name, sourcePart) != 0;
    };
    return part.inputs.empty() && !shape.inputs.empty() && !shape.outputs.empty() &&
           std::ranges::none_of(circuit.parts, reads);
}

void spliceInto(Circuit& circuit, const std::string& name, const Pin& input) {
    Part& part = circuit.parts.at(name);
    Part& sink = circuit.parts.at(input.part);
    part.setInput(0, sourceOf(circuit, input));
    part.setLinked(0, sink.isLinked(input.index));
    sink.setLinked(input.index, false);
    sink.setInput(input.index, part.kind == PartKind::Chip
                                   ? name + '.' + pinoutOf(*circuit.chips.at(part.chip)).outputs.front()
                                   : name);
}

PartNames partsTracedFrom(const Circuit& circuit, const PartNames& names) {
    std::array<std::multimap<std::string_view, std::string_view>, 2> ways;  // upstream, downstream
    for (const auto& [name, part] : circuit.parts) {
        for (const std::string& source : part.inputs) {
            if (source.empty()) continue;
            ways[0].emplace(name, sourcePart(source));
            ways[1].emplace(sourcePart(source), name);
        }
    }
    PartNames traced;
    for (const auto& way : ways) {
        PartNames reached = names;
        for (std::vector<std::string_view> open(names.begin(), names.end()); !open.empty();) {
            auto [next, end] = way.equal_range(open.back());
            for (open.pop_back(); next != end; ++next)
                if (reached.emplace(next->second).second) open.push_back(next->second);
        }
        traced.merge(reached);
    }
    return traced;
}

}  // namespace robugs
