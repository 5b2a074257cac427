#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "core/circuit/circuit.h"
#include "core/circuit/unique_names.h"

namespace robugs {

/// Makes a circuit of few two-input gates: it folds constants, shares equal gates, and makes a NOT only where no gate
/// can take its place. Whatever adds a part throws Error at the part limit.
class GateBuilder {
public:
    /// A part's output or its opposite. Without a part it is false, or inverted true.
    struct Literal {
        static constexpr int kConstant = -1;

        int part = kConstant;
        bool inverted = false;

        Literal invertedIf(bool condition) const { return {part, inverted != condition}; }
    };

    /// `joint` stands between a name that is taken and its number.
    explicit GateBuilder(std::string joint = "_") : names_(std::move(joint)) {}

    /// The part's name is as close to `name` as a part's can be; for an empty one, it is the kind.
    Literal add(PartKind kind, std::string_view name);
    /// The same, with a label if it takes one to keep the name exactly.
    Literal addPin(PartKind kind, const std::string& name, int order);
    /// Wires the first input of a part that `add` or `addPin` made.
    void feed(Literal part, Literal source);

    /// AND of any number, or NAND if `inverted`. The last new gate is named after `name`.
    Literal all(std::span<const Literal> terms, bool inverted, std::string_view name);
    /// XOR, or XNOR if `inverted`.
    Literal differ(Literal a, Literal b, bool inverted, std::string_view name);

    /// The name and the part of a literal that is no constant.
    std::pair<std::string, Part>& operator[](Literal literal) { return parts_[literal.part]; }

    Circuit finish() &&;

private:
    Literal both(Literal a, Literal b, bool inverted, std::string_view name);
    Literal gate(PartKind kind, int a, int b, std::string_view name);
    /// A part whose output is the literal, which must not be the constant false.
    int realise(Literal literal);

    std::vector<std::pair<std::string, Part>> parts_;
    std::map<std::tuple<PartKind, int, int>, Literal> gates_;
    UniqueNames names_;
};

}  // namespace robugs
