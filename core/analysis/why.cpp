#include "core/analysis/why.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/analysis/cause.h"
#include "core/analysis/findings.h"
#include "core/analysis/motion.h"
#include "core/analysis/nodes.h"
#include "core/base/phrases.h"
#include "core/base/words.h"
#include "core/circuit/machines.h"
#include "core/world/senses.h"

namespace robugs {
namespace {

struct WhySurroundings {
    const Playfield& playfield;
    const Robug& robug;
    const Senses& senses;
};

std::string onOrOff(bool value) {
    return value ? say("on") : say("off");
}

/// Puts one cause into words.
class Explainer {
public:
    /// `around` is null where there is no world.
    Explainer(const Design& design, const Memory& memory, const std::vector<bool>& values,
              const WhySurroundings* around)
        : design_(design), netlist_(design.netlist()), memory_(memory), values_(values), around_(around) {}

    std::optional<Why> explain(std::string_view part) const {
        const std::optional<int> node = netlist_.find(part);
        if (!node || !isOutcome(netlist_.nodes[*node].kind)) return std::nullopt;
        const Cause cause = findCause(netlist_, memory_, values_, *node);
        Why why;
        const std::string& name = netlist_.names[*node];
        markBoard(cause, name.substr(0, name.rfind('/') + 1), why);
        const Outcome outcome = outcomeOf(*node);
        const std::string reasons = cause.grounds.empty() ? fixedReason(*node) : listReasons(cause, why.cells);
        why.sentence = outcome.but.empty() ? say("{0} because {1}.", {outcome.claim, reasons})
                                           : say("{0} because {1}, but {2}.", {outcome.claim, reasons, outcome.but});
        return why;
    }

private:
    struct Outcome {
        std::string claim;
        std::string but;
    };

    std::string nameOf(int node) const { return inQuotes(captionOf(design_.circuit(), netlist_.names[node])); }

    /// The circuit, or the definition of the chip that a prefix such as "outer/inner/" leads into.
    const Circuit& circuitAt(std::string_view prefix) const {
        const Circuit* circuit = &design_.circuit();
        while (!prefix.empty()) {
            const std::string_view name = boardPartOf(prefix);
            circuit = design_.circuit().chips.at(circuit->parts.find(name)->second.chip).get();
            prefix.remove_prefix(name.size() + 1);
        }
        return *circuit;
    }

    void markBoard(const Cause& cause, const std::string& prefix, Why& why) const {
        const Circuit& circuit = circuitAt(prefix);
        const auto holderOf = [&](int node) {
            const std::string_view name = netlist_.names[node];
            return name.starts_with(prefix) ? boardPartOf(name.substr(prefix.size())) : std::string_view();
        };
        std::set<std::pair<std::string_view, int>> read;  // a part of the board, and a node that counts for it
        for (int node = 0; node < std::ssize(cause.nodes); ++node) {
            if (!cause.nodes[node] || holderOf(node).empty()) continue;
            why.parts.emplace(holderOf(node));
            for (const int pin : {0, 1})
                if (cause.inputs[node][pin]) read.emplace(holderOf(node), netlist_.nodes[node].inputs[pin]);
        }
        std::vector<std::string_view> open(why.parts.begin(), why.parts.end());
        while (!open.empty()) {
            const std::string_view name = open.back();
            open.pop_back();
            const Part& part = circuit.parts.find(name)->second;
            for (int pin = 0; pin < std::ssize(part.inputs); ++pin) {
                const std::optional<int> driver = netlist_.find(prefix + part.inputs[pin]);
                if (!driver || !read.contains({name, *driver})) continue;
                why.wires.emplace(name, pin);
                // A pin or a chip may hand a signal on without any gate.
                const std::string_view source = sourcePart(part.inputs[pin]);
                if (source == holderOf(*driver) || !read.emplace(source, *driver).second) continue;
                why.parts.emplace(source);
                open.push_back(source);
            }
        }
    }

    std::string fixedReason(int node) const {
        const int source = netlist_.nodes[node].inputs[0];
        if (source == Netlist::kNone) return say("nothing is wired to it");
        if (netlist_.nodes[source].kind == PartKind::On) return say("it is wired to Always on");
        return say("its gates are always {0}", {onOrOff(values_[node])});
    }

    std::string listReasons(const Cause& cause, std::vector<Point>& cells) const {
        constexpr std::size_t kMostReasons = 4;
        std::vector<int> grounds = Variables(netlist_, cause.grounds).nodes();
        // The world before memory, and what is there before what is not.
        std::ranges::stable_sort(grounds, {}, [this](int node) {
            return std::pair(info(netlist_.nodes[node].kind).role != PartRole::Detector, !values_[node]);
        });
        std::vector<std::string> reasons;
        for (const RunningMachine& machine : machinesOf(design_.circuit(), netlist_)) {
            if (std::erase_if(grounds, [&](int node) { return std::ranges::count(machine.delays, node) != 0; }) == 0)
                continue;
            const std::string state = inQuotes(machine.circuit->states[machine.stateIn(values_)].name);
            const std::string chip = inQuotes(captionOf(design_.circuit(), boardPartOf(machine.prefix)));
            reasons.push_back(machine.prefix.empty() ? say("it is in the state {0}", {state})
                                                     : say("{0} is in the state {1}", {chip, state}));
        }
        for (const int node : grounds) reasons.push_back(reasonOf(node, cells));
        if (reasons.size() > kMostReasons) {
            reasons[kMostReasons - 1] =
                say("{0} more things hold", {std::to_string(reasons.size() - kMostReasons + 1)});
            reasons.resize(kMostReasons);
        }
        if (reasons.size() == 1) return reasons.front();
        const std::string others = fmt::to_string(fmt::join(reasons.begin(), reasons.end() - 1, ", "));
        return say("{0} and {1}", {others, reasons.back()});
    }

    std::string reasonOf(int node, std::vector<Point>& cells) const {
        const Netlist::Node& part = netlist_.nodes[node];
        const std::string value = onOrOff(values_[node]);
        if (part.kind == PartKind::Random) return say("the coin {0} comes up {1}", {nameOf(node), value});
        if (info(part.kind).role == PartRole::Gate)
            return say("a loop remembers that {0} was {1}", {nameOf(node), onOrOff(memory_.test(part.memoryBit))});
        if (part.kind == PartKind::Toggle) return say("the toggle {0} is {1}", {nameOf(node), value});
        if (part.kind == PartKind::Delay) return say("the delay {0} is {1}", {nameOf(node), value});
        if (part.kind == PartKind::Input) return say("the input {0} is {1}", {nameOf(node), value});

        if (around_ == nullptr) return say("{0} is {1}", {detectorInWords(part.kind, part.facing), value});
        const Reading reading = around_->senses.read(part.kind, part.facing);
        cells.insert(cells.end(), reading.cells.begin(), reading.cells.end());
        return findingOf(around_->playfield, around_->senses, part.kind, part.facing);
    }

    bool isActive(PartKind kind, Facing facing = Facing::Front) const {
        for (std::size_t i = 0; i < values_.size(); ++i)
            if (values_[i] && netlist_.nodes[i].kind == kind && netlist_.nodes[i].facing == facing) return true;
        return false;
    }

    Outcome outcomeOf(int node) const {
        const Netlist::Node& part = netlist_.nodes[node];
        const bool acts = values_[node];
        if (part.kind == PartKind::Output) return {say("The output {0} is {1}", {nameOf(node), onOrOff(acts)}), {}};
        const std::string deed = deedInWords(part.kind, part.facing);
        if (!acts && isActive(part.kind, part.facing))
            return {say("{0} will rest", {nameOf(node)}), say("another part tries to {0}", {deed})};
        if (!acts) return {say("Will not {0}", {deed}), {}};
        const std::string but = setback(part);
        return {but.empty() ? say("Will {0}", {deed}) : say("Tries to {0}", {deed}), but};
    }

    /// What makes an active effector achieve nothing, or something else.
    std::string setback(const Netlist::Node& part) const {
        const Motion motion(netlist_, values_);
        if (part.kind == PartKind::Thruster) return hindrance(motion, part.facing);
        if (part.kind == PartKind::RotateLeft) return otherTurn(motion.quarters, 3);
        if (part.kind == PartKind::RotateRight) return otherTurn(motion.quarters, 1);
        if (const auto undoer = undoerOf(part.kind); undoer && isActive(*undoer))
            return say("marking and erasing cancel");
        if (around_ == nullptr) return {};
        if (info(part.kind).needs == need::kRadio && !isTeam(around_->robug.type))
            return say("only a team has a radio");
        if (part.kind != PartKind::Gun) return {};
        return around_->senses.read(PartKind::GunReady, Facing::Front).value ? "" : say("it is still reloading");
    }

    static std::optional<PartKind> undoerOf(PartKind kind) {
        for (const auto& [pen, eraser] :
             {std::pair(PartKind::MarkA, PartKind::EraseA), {PartKind::MarkB, PartKind::EraseB}})
            if (kind == pen || kind == eraser) return kind == pen ? eraser : pen;
        return std::nullopt;
    }

    static std::string otherTurn(int quarters, int own) {
        if (quarters == own) return {};
        if (quarters == 0) return say("its turns cancel out");
        if (quarters == 2) return say("its turns add up to turning round");
        return quarters == 1 ? say("its turns add up to a right turn") : say("its turns add up to a left turn");
    }

    std::string hindrance(const Motion& motion, Facing facing) const {
        if (!motion.drives(facing)) return say("the {0} thruster cancels it", {say(word(turned(facing, 2)))});
        if (around_ == nullptr) return {};
        switch (findObstacle(around_->playfield, around_->robug, motion, facing)) {
        case Obstacle::Immobile: return say("its chassis cannot move");
        case Obstacle::Strain: return say("it is still working off its last step");
        case Obstacle::OneStep: return say("its one step in this tick is sideways");
        case Obstacle::SlowTurn: return say("turning takes the whole tick here");
        case Obstacle::Wall: return say("a wall is in the way");
        case Obstacle::Robug: return say("a robug is in the way");
        case Obstacle::PassingRobug: return say("a robug may be in the way");
        case Obstacle::None: break;
        }
        return {};
    }

    const Design& design_;
    const Netlist& netlist_;
    const Memory& memory_;
    const std::vector<bool>& values_;
    const WhySurroundings* around_;
};

}  // namespace

std::optional<Why> explain(const Playfield& playfield, const Robug& robug, std::string_view part) {
    const Senses senses(playfield, robug);
    const WhySurroundings around{playfield, robug, senses};
    return Explainer(playfield.designOf(robug), robug.memory, senses.trace().values, &around).explain(part);
}

std::optional<Why> explain(const Design& design, const Memory& memory, const std::vector<bool>& values,
                           std::string_view part) {
    return Explainer(design, memory, values, nullptr).explain(part);
}

}  // namespace robugs
