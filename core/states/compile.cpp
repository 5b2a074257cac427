#include "core/states/compile.h"

#include <fmt/format.h>

#include <set>

#include "core/base/words.h"
#include "core/circuit/gate_builder.h"
#include "core/circuit/machines.h"
#include "core/circuit/plain_gates.h"

namespace robugs {
namespace {

/// A delay for each state but the first, in which it is while none of those is on.
class StateCompiler {
public:
    explicit StateCompiler(const Circuit& machine)
        : machine_(machine), language_(machine), arrivals_(machine.states.size()), signals_(machine.states.size()) {}

    Circuit run() {
        addPins();
        try {
            addStates();
            for (here_ = {}; here_.state < std::ssize(machine_.states); here_ = {here_.state + 1}) wireState();
            here_ = {};
            for (std::size_t state = 1; state < isIn_.size(); ++state)
                gates_.feed(isIn_[state], anyOf(arrivals_[state]));
            for (const auto& [number, reasons] : reasons_) gates_.feed({number}, anyOf(reasons));
        } catch (const Error& error) {
            throw DiagramError(here_, error.what());
        }
        return std::move(gates_).finish();
    }

    ArrowSignals& signals() { return signals_; }

private:
    using Signal = GateBuilder::Literal;
    static constexpr Signal kAlways{.inverted = true};
    /// How often each rotator has been named so far.
    using Quarters = std::map<PartKind, int>;

    void addPins() {
        const Circuit pins = pinsOf(machine_);
        for (const auto& [name, part] : pins.parts) {
            const Signal pin = named_[name] = gates_.add(part.kind, name);
            gates_[pin].second = part;
        }
    }

    void checkState(std::set<std::string_view>& names, std::size_t& arrows) const {
        const DrawnState& state = machine_.states[here_.state];
        arrows += state.arrows.size();
        if (state.name.empty()) throw Error("a state needs a name");
        if (state.name.size() > kMaxStateNameBytes)
            throw Error(fmt::format("a state's name has {} bytes at most", kMaxStateNameBytes));
        if (!names.insert(state.name).second) throw Error("two states are called " + inQuotes(state.name));
        if (names.size() > kMaxDrawnStates || arrows > kMaxDrawnArrows)
            throw Error(fmt::format("a machine has {} states and {} arrows at most", kMaxDrawnStates, kMaxDrawnArrows));
    }

    void addStates() {
        std::set<std::string_view> names;
        std::size_t arrows = 0;
        for (; here_.state < std::ssize(machine_.states); ++here_.state) checkState(names, arrows);
        here_ = {};
        const std::vector<std::string> parts = statePartsOf(machine_);
        isIn_.assign(parts.size(), kAlways);
        if (parts.size() < 2) return;
        // The first state's gate is made first, so that no other takes its name.
        for (std::size_t state = 0; state < parts.size(); ++state) {
            isIn_[state] = gates_.add(state > 0           ? PartKind::Delay
                                      : parts.size() == 2 ? PartKind::Not
                                                          : PartKind::Nor,
                                      parts[state]);
            gates_[isIn_[state]].second.label = machine_.states[state].name;
        }
        if (parts.size() == 2) {
            gates_.feed(isIn_[0], isIn_[1]);
            return;
        }
        gates_.feed(isIn_[0], anyOf({isIn_.begin() + 1, isIn_.end() - 1}));
        gates_[isIn_[0]].second.setInput(1, parts.back());
    }

    void wireState() {
        const DrawnState& state = machine_.states[here_.state];
        Signal undecided = isIn_[here_.state];
        Quarters quarters;
        perform(state.does, undecided, quarters);
        for (here_.arrow = 0; here_.arrow < std::ssize(state.arrows); ++here_.arrow) {
            const DrawnArrow& arrow = state.arrows[here_.arrow];
            if (arrow.to < 0 || arrow.to >= std::ssize(arrivals_)) throw Error("an arrow leads to no state");
            const Signal applies = signalOf(language_.condition(arrow.when));
            const Signal taken = bothOf(undecided, applies);
            const bool isConstant = taken.part == Signal::kConstant;
            signals_[here_.state].push_back({isConstant ? std::string() : gates_[taken].first, taken.inverted});
            arrivals_[arrow.to].push_back(taken);
            Quarters further = quarters;
            perform(arrow.does, taken, further);
            if (here_.state == 0 && &arrow == &state.arrows.back()) return;
            undecided = applies.part == Signal::kConstant ? bothOf(undecided, applies.invertedIf(true))
                                                          : gates_.differ(undecided, taken, false, {});
        }
        arrivals_[here_.state].push_back(undecided);
    }

    void perform(const std::vector<std::string>& deeds, Signal when, Quarters& quarters) {
        for (const std::string& text : deeds) {
            const Deed deed = language_.deed(text);
            const bool addsUp = deed.kind == PartKind::RotateLeft || deed.kind == PartKind::RotateRight;
            const Signal part = deed.pin.empty() ? organ(deed.kind, deed.facing, addsUp ? quarters[deed.kind]++ : 0)
                                                 : named_.at(deed.pin);
            reasons_[part.part].push_back(bothOf(when, signalOf(deed.when)));
        }
    }

    Signal organ(PartKind kind, Facing facing, int number = 0) {
        const auto [entry, isNew] = organs_.try_emplace({kind, facing, number});
        if (isNew) gates_[entry->second = gates_.add(kind, {})].second.facing = facing;
        return entry->second;
    }

    Signal signalOf(const Expression& expression) {
        std::vector<Signal> values;
        for (const Term& term : expression) {
            const auto operand = [&](int i) {
                return term.operands[i] == Term::kOff ? Signal() : values[term.operands[i]];
            };
            values.push_back(signalOf(term, operand(0), operand(1)));
        }
        return values.empty() ? Signal() : values.back();
    }

    Signal signalOf(const Term& term, Signal a, Signal b) {
        if (!term.source.empty()) {
            const auto [entry, isNew] = named_.try_emplace(term.source);
            if (isNew) entry->second = gates_.add(PartKind::Random, term.source);
            return entry->second;
        }
        const bool isNegated = gathererOf(term.kind) != term.kind;
        switch (gathererOf(term.kind)) {
        case PartKind::On: return kAlways;
        case PartKind::Random: return gates_.add(PartKind::Random, {});
        case PartKind::Not: return a.invertedIf(true);
        case PartKind::And: return bothOf(a, b).invertedIf(isNegated);
        case PartKind::Or: return anyOf({a, b}).invertedIf(isNegated);
        case PartKind::Xor: return gates_.differ(a, b, isNegated, {});
        default: return organ(term.kind, term.facing);
        }
    }

    Signal bothOf(Signal a, Signal b) { return gates_.all(std::array{a, b}, false, {}); }

    Signal anyOf(const std::vector<Signal>& signals) {
        if (signals.empty()) return {};
        // One by one, since an OR of two ORs needs no NOT where a tree of NANDs would.
        Signal any = signals.front();
        for (const Signal next : std::span(signals).subspan(1))
            any = gates_.all(std::array{any.invertedIf(true), next.invertedIf(true)}, true, {});
        return any;
    }

    const Circuit& machine_;
    StateLanguage language_;
    GateBuilder gates_{""};
    DiagramPlace here_;
    std::map<std::string, Signal> named_;  // pins and coins
    std::map<std::tuple<PartKind, Facing, int>, Signal> organs_;
    std::vector<Signal> isIn_;
    std::vector<std::vector<Signal>> arrivals_;   // by state
    std::map<int, std::vector<Signal>> reasons_;  // by effector or output
    ArrowSignals signals_;
};

}  // namespace

ArrowSignals compileStates(Circuit& circuit) {
    const Pinout pinout = pinoutOf(circuit);
    if (std::max(pinout.inputs.size(), pinout.outputs.size()) > kMaxMachinePins)
        throw DiagramError({}, fmt::format("a machine has {} inputs and as many outputs at most", kMaxMachinePins));
    StateCompiler compiler(circuit);
    circuit.parts = compiler.run().parts;
    return std::move(compiler.signals());
}

bool isMadeFromItsStates(const Circuit& circuit) {
    if (circuit.states.empty()) return false;
    Circuit again = circuit;
    try {
        compileStates(again);
    } catch (const DiagramError&) {
        return false;
    }
    return again == circuit;
}

}  // namespace robugs
