#include "core/simplifier/flat_circuit.h"

#include <map>
#include <set>

#include "core/board/automatic_name.h"
#include "core/board/edits.h"
#include "core/board/layout.h"
#include "core/circuit/chips.h"
#include "core/circuit/paths.h"

namespace robugs {
namespace {

void placeBetweenNeighbours(Circuit& circuit, const std::string& name) {
    Part& part = circuit.parts.at(name);
    Point sum;
    int count = 0;
    const auto weigh = [&](const Part& neighbour, int columns) {
        if (!neighbour.at) return;
        sum = sum + *neighbour.at + Point{columns * kPartPitch, 0};
        ++count;
    };
    for (const auto& [other, neighbour] : circuit.parts) {
        if (std::ranges::count(neighbour.inputs, name) != 0) weigh(neighbour, -2);
        if (std::ranges::count(part.inputs, other, sourcePart) != 0) weigh(neighbour, 2);
    }
    const Point wanted = count == 0 ? Point() : Point{sum.x / count, sum.y / count};
    part.at = wanted + roomAround(circuit).shiftFor(std::array{wanted}, {});
}

class Restoration {
public:
    Restoration(const Circuit& original, const Netlist& netlist, const std::vector<std::string>& flatNames,
                const Genome& changed)
        : original_(original),
          netlist_(netlist),
          changed_(changed),
          heirs_(flatNames.size(), Graph::kNone),
          origins_(changed.nodes.size(), Graph::kNone) {
        for (int node = 0; node < std::ssize(flatNames); ++node)
            if (changed.names.contains(flatNames[node]))
                origins_[heirs_[node] = changed.names.placeOf(flatNames[node])] = node;
        findWholeChips();
        for (int node = 0; node < std::ssize(origins_); ++node) sources_.push_back(sourceFor(node));
    }

    Circuit circuit() const {
        Circuit made{
            .name = original_.name, .about = original_.about, .chips = original_.chips, .notes = original_.notes};
        for (int node = 0; node < std::ssize(origins_); ++node)
            if (!chips_.contains(chipOf(origins_[node]))) made.parts.emplace(sources_[node], partFor(node));
        for (const auto& [name, chip] : chips_) made.parts.emplace(name, chipPart(name, chip));
        dropUnusedChips(made);
        if (std::ranges::all_of(original_.parts, [](const auto& part) { return part.second.at.has_value(); }))
            placeNewParts(made);
        return made;
    }

private:
    struct WholeChip {
        std::map<int, std::string> outputs;  ///< by the old node that drives each
        std::map<int, int> feeds;            ///< for each old node outside that it reads, the new one
    };

    /// The chip on the outermost board that holds an old node; or empty.
    std::string_view chipOf(int node) const {
        if (node == Graph::kNone) return {};
        const std::string_view name = netlist_.names[node];
        const std::string_view holder = name.substr(0, name.find('/'));
        return original_.parts.find(holder)->second.kind == PartKind::Chip ? holder : std::string_view();
    }
    std::string_view chipOfNew(int node) const { return chipOf(node == Graph::kNone ? node : origins_[node]); }

    bool isUnchanged(int node, WholeChip& chip) const {
        const Graph::Node& old = netlist_.nodes[node];
        if (heirs_[node] == Graph::kNone || changed_.nodes[heirs_[node]].kind != old.kind) return false;
        return std::ranges::equal(old.inputs, changed_.nodes[heirs_[node]].inputs, [&](int was, int is) {
            if (was == Graph::kNone) return is == was;
            if (chipOf(was) == chipOf(node)) return is == heirs_[was];
            return chipOfNew(is) != chipOf(node) && chip.feeds.try_emplace(was, is).first->second == is;
        });
    }

    void findWholeChips() {
        std::set<std::string_view> broken;
        for (int node = 0; node < std::ssize(heirs_); ++node)
            if (!chipOf(node).empty() && !isUnchanged(node, chips_[chipOf(node)])) broken.insert(chipOf(node));
        for (auto& [name, chip] : chips_) {
            for (const std::string& pin :
                 pinoutOf(*original_.chips.at(original_.parts.find(name)->second.chip)).outputs) {
                const std::string source = std::string(name) + '.' + pin;
                if (const std::optional<int> driver = netlist_.find(source)) chip.outputs.try_emplace(*driver, source);
            }
        }
        for (int node = 0; node < std::ssize(origins_); ++node)
            for (const int source : changed_.nodes[node].inputs)
                if (const std::string_view chip = chipOfNew(source);
                    !chip.empty() && chip != chipOfNew(node) && !chips_[chip].outputs.contains(origins_[source]))
                    broken.insert(chip);
        for (const std::string_view name : broken) chips_.erase(name);
    }

    Part oldPart(int node) const {
        const Circuit* board = &original_;
        std::string_view path = netlist_.names[node];
        for (std::size_t slash = path.find('/'); slash != std::string_view::npos; slash = path.find('/')) {
            const Part& holder = board->parts.find(path.substr(0, slash))->second;
            if (holder.kind != PartKind::Chip) return {.kind = netlist_.nodes[node].kind};
            board = original_.chips.at(holder.chip).get();
            path.remove_prefix(slash + 1);
        }
        return board->parts.find(path)->second;
    }

    std::string sourceFor(int node) {
        const int origin = origins_[node];
        if (const auto chip = chips_.find(chipOf(origin)); chip != chips_.end()) return chip->second.outputs[origin];
        const PartKind kind = changed_.nodes[node].kind;
        // A NOT must not be called "nand3".
        if (origin != Graph::kNone &&
            (kind == netlist_.nodes[origin].kind || !hasAutomaticName(netlist_.names[origin], oldPart(origin))))
            return std::string(changed_.names[node]);
        // Not even the name of a part that has gone, whose memory a living robug would hand on.
        for (int& number = lastNumbers_[kind];;) {
            std::string name = std::string(info(kind).word) + (++number == 1 ? "" : std::to_string(number));
            if (!original_.parts.contains(name)) return name;
        }
    }

    std::string wireFrom(int node) const { return node == Graph::kNone ? std::string() : sources_[node]; }

    Part partFor(int node) const {
        const Graph::Node& wanted = changed_.nodes[node];
        Part part = origins_[node] == Graph::kNone ? Part{.facing = wanted.facing} : oldPart(origins_[node]);
        if (!chipOfNew(node).empty()) part.at.reset();
        if (!part.isPlain()) part = {.facing = part.facing, .at = part.at, .label = part.label};
        part.kind = wanted.kind;
        for (const std::size_t pin : {0, 1}) part.setInput(pin, wireFrom(wanted.inputs[pin]));
        return part;
    }

    Part chipPart(std::string_view name, const WholeChip& chip) const {
        const Part& old = original_.parts.find(name)->second;
        Part part = old;
        for (std::size_t pin = 0; pin < old.inputs.size(); ++pin) {
            const int driver = netlist_.find(old.inputs[pin]).value_or(Graph::kNone);
            const auto feed = chip.feeds.find(driver);
            const int outside = feed == chip.feeds.end() ? Graph::kNone : feed->second;
            part.setInput(pin, wireFrom(chipOf(driver) == name ? heirs_[driver] : outside));
        }
        return part;
    }

    static void placeNewParts(Circuit& circuit) {
        constexpr std::size_t kMostPartsLookedAt = 1'000'000;
        std::size_t work = 0;
        for (const auto& [name, part] : circuit.parts) {
            if (part.at) continue;
            work += circuit.parts.size();
            if (work < kMostPartsLookedAt) placeBetweenNeighbours(circuit, name);
        }
        layOut(circuit);
    }

    const Circuit& original_;
    const Netlist& netlist_;
    const Genome& changed_;
    std::vector<int> heirs_;    ///< of each old node, the new one with its name
    std::vector<int> origins_;  ///< the reverse
    std::map<std::string_view, WholeChip> chips_;
    std::vector<std::string> sources_;  ///< how a wire from each new node is spelled
    std::map<PartKind, int> lastNumbers_;
};

}  // namespace

FlatCircuit::FlatCircuit(const Circuit& circuit) : circuit_(circuit), netlist_(circuit) {
    std::set<std::string> taken;
    for (const std::string& path : netlist_.names) {
        std::string name = orderKey(path);
        while (name != path && (circuit.parts.contains(name) || !taken.insert(name).second)) name += '-';
        names_.push_back(std::move(name));
    }
}

Circuit FlatCircuit::restored(const Genome& changed) const {
    return Restoration(circuit_, netlist_, names_, changed).circuit();
}

}  // namespace robugs
