#include "core/circuit/gate_builder.h"

#include <array>

#include "core/base/error.h"
#include "core/base/words.h"

namespace robugs {

GateBuilder::Literal GateBuilder::add(PartKind kind, std::string_view name) {
    if (parts_.size() == kMaxParts) throw Error("this takes the design past the limit of 100,000 parts");
    parts_.emplace_back(names_.take(isName(name) ? std::string(name) : nameFrom(name, info(kind).word)),
                        Part{.kind = kind});
    return {static_cast<int>(parts_.size()) - 1};
}

GateBuilder::Literal GateBuilder::addPin(PartKind kind, const std::string& name, int order) {
    const Literal pin = add(kind, name);
    auto& [partName, part] = parts_.back();
    part.pin = order;
    if (partName != name) part.label = name;
    return pin;
}

void GateBuilder::feed(Literal part, Literal source) {
    if (source.part == Literal::kConstant && !source.inverted) return;
    const int driver = realise(source);
    parts_[part.part].second.setInput(0, parts_[driver].first);
}

GateBuilder::Literal GateBuilder::all(std::span<const Literal> terms, bool inverted, std::string_view name) {
    if (terms.empty()) return {.inverted = !inverted};
    if (terms.size() == 1) return terms.front().invertedIf(inverted);
    const Literal left = all(terms.first(terms.size() / 2), false, "");
    const Literal right = all(terms.subspan(terms.size() / 2), false, "");
    return both(left, right, inverted, name);
}

GateBuilder::Literal GateBuilder::differ(Literal a, Literal b, bool inverted, std::string_view name) {
    if (a.part == Literal::kConstant) return b.invertedIf(a.inverted != inverted);
    if (b.part == Literal::kConstant) return a.invertedIf(b.inverted != inverted);
    return gate((a.inverted != b.inverted) != inverted ? PartKind::Xnor : PartKind::Xor, a.part, b.part, name);
}

Circuit GateBuilder::finish() && {
    Circuit circuit;
    circuit.parts.insert(std::move_iterator(parts_.begin()), std::move_iterator(parts_.end()));
    return circuit;
}

GateBuilder::Literal GateBuilder::both(Literal a, Literal b, bool inverted, std::string_view name) {
    if (a.part == Literal::kConstant) return (a.inverted ? b : a).invertedIf(inverted);
    if (b.part == Literal::kConstant) return (b.inverted ? a : b).invertedIf(inverted);
    if (a.inverted && b.inverted) return gate(inverted ? PartKind::Or : PartKind::Nor, a.part, b.part, name);
    const std::array sources{realise(a), realise(b)};  // in this order, whatever the compiler
    return gate(inverted ? PartKind::Nand : PartKind::And, sources[0], sources[1], name);
}

GateBuilder::Literal GateBuilder::gate(PartKind kind, int a, int b, std::string_view name) {
    const std::tuple key(kind, std::min(a, b), std::max(a, b));
    if (const auto found = gates_.find(key); found != gates_.end()) return found->second;
    // A name that starts with $ was made up by Yosys, and says less than the gate's kind.
    const Literal made = add(kind, name.starts_with('$') || names_.isTaken(std::string(name)) ? "" : name);
    for (const int source : {a, b})
        if (source != Literal::kConstant) parts_.back().second.inputs.push_back(parts_[source].first);
    return gates_[key] = made;
}

int GateBuilder::realise(Literal literal) {
    constexpr int kNoWire = Literal::kConstant;
    if (!literal.inverted) return literal.part;
    if (literal.part == Literal::kConstant) return gate(PartKind::On, kNoWire, kNoWire, "on").part;
    return gate(PartKind::Not, literal.part, kNoWire, "not_" + parts_[literal.part].first).part;
}

}  // namespace robugs
