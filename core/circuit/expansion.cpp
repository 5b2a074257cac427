#include "core/circuit/expansion.h"

#include <algorithm>
#include <deque>

#include "core/circuit/paths.h"
#include "core/circuit/plain_gates.h"

namespace robugs {
namespace {

class Expansion {
public:
    explicit Expansion(const Circuit& outermost) : chips_(outermost.chips) {
        addParts(outermost, "");
        // Breadth first, so `scopes_` grows while it is read.
        for (std::size_t scope = 0; scope < scopes_.size(); ++scope) expand(scope);
    }

    void fill(Netlist& netlist) {
        std::vector<int> order;
        for (int item = 0; item < std::ssize(items_); ++item)
            if (!items_[item].isPin && items_[item].part->kind != PartKind::Chip) order.push_back(item);
        if (scopes_.size() > 1 || !hidden_.empty()) sortByTurn(order);
        for (int node = 0; node < std::ssize(order); ++node) items_[order[node]].node = node;

        for (const int index : order) {
            Item& item = items_[index];
            netlist.names.push_back(std::move(item.path));
            netlist.nodes.push_back({item.part->kind,
                                     info(item.part->kind).directed ? item.part->facing : Facing::Front,
                                     {driverOf(item.sources[0]), driverOf(item.sources[1])}});
        }
        for (int item = 0; item < std::ssize(items_); ++item)
            if (items_[item].isPin && driverOf(item) != Netlist::kNone)
                netlist.chipPins.emplace_back(std::move(items_[item].path), items_[item].node);
        std::ranges::sort(netlist.chipPins);
    }

private:
    // One part of one instance.
    struct Item {
        std::string path;
        std::string_view name;
        const Part* part = nullptr;
        bool isPin = false;  // of a chip, so it dissolves
        bool isTraced = false;
        int node = Netlist::kNone;  // its own, or for a traced pin the one that drives it
        std::size_t inside = 0;     // of a chip: the scope of its parts
        std::array<int, 2> sources{Netlist::kNone, Netlist::kNone};
    };
    // The items of one instance, in byte order of their names.
    struct Scope {
        int begin = 0;
        int end = 0;
    };

    // As comesBefore would, but making each key only once.
    void sortByTurn(std::vector<int>& order) const {
        std::vector<std::string> keys(items_.size());
        for (const int item : order) keys[item] = orderKey(items_[item].path);
        std::ranges::sort(order, [&](int a, int b) {
            const int byKey = keys[a].compare(keys[b]);
            return byKey != 0 ? byKey < 0 : comesBefore(items_[a].path, items_[b].path);
        });
    }

    void addParts(const Circuit& circuit, const std::string& prefix) {
        const int begin = static_cast<int>(items_.size());
        for (const auto& [name, part] : circuit.parts)
            items_.push_back({prefix + name, name, &part, !prefix.empty() && info(part.kind).role == PartRole::Pin});
        scopes_.push_back({begin, static_cast<int>(items_.size())});
    }

    void expand(std::size_t scope) {
        const auto [begin, end] = scopes_[scope];
        for (int item = begin; item < end; ++item) {
            if (items_[item].part->kind != PartKind::Chip) continue;
            items_[item].inside = scopes_.size();
            addParts(*chips_.at(items_[item].part->chip), items_[item].path + '/');
        }
        for (int item = begin; item < end; ++item) wire(scope, item);
    }

    void wire(std::size_t scope, int index) {
        const Part& part = *items_[index].part;
        if (part.kind == PartKind::Input) return;  // its chip has wired it
        if (part.kind != PartKind::Chip) {
            const auto add = [&](PartKind kind, const std::string& name, std::array<int, 2> inputs) {
                items_.push_back({.path = items_[index].path + '/' + name,
                                  .part = &hidden_.emplace_back(Part{kind}),
                                  .sources = inputs});
                return static_cast<int>(items_.size()) - 1;
            };
            const auto sources = plainInputsOf(part, [&](int pin) { return sourceIn(scope, part.input(pin)); }, add);
            items_[index].sources = sources;
            return;
        }
        const auto [pinout, isNew] = pinouts_.try_emplace(part.chip);
        if (isNew) pinout->second = pinoutOf(*chips_.at(part.chip));
        for (std::size_t pin = 0; pin < part.inputs.size(); ++pin)
            items_[itemIn(items_[index].inside, pinout->second.inputs[pin])].sources[0] =
                sourceIn(scope, part.inputs[pin]);
    }

    int itemIn(std::size_t scope, std::string_view name) const {
        const auto first = items_.begin();
        return static_cast<int>(
            std::ranges::lower_bound(first + scopes_[scope].begin, first + scopes_[scope].end, name, {}, &Item::name) -
            first);
    }

    int sourceIn(std::size_t scope, std::string_view source) const {
        if (source.empty()) return Netlist::kNone;
        const int item = itemIn(scope, sourcePart(source));
        return items_[item].part->kind == PartKind::Chip ? itemIn(items_[item].inside, sourceOutput(source)) : item;
    }

    // Follows pins back to a real part. A ring of pins alone ends at one that has no node yet, and so is false.
    int driverOf(int item) {
        std::vector<int> passed;
        for (; item != Netlist::kNone && items_[item].isPin && !items_[item].isTraced; item = items_[item].sources[0]) {
            items_[item].isTraced = true;
            passed.push_back(item);
        }
        const int node = item == Netlist::kNone ? Netlist::kNone : items_[item].node;
        for (const int pin : passed) items_[pin].node = node;
        return node;
    }

    const ChipTable& chips_;
    std::map<std::string_view, Pinout> pinouts_;
    std::vector<Item> items_;
    std::vector<Scope> scopes_;
    std::deque<Part> hidden_;  // in wide gates and inverted inputs
};

}  // namespace

void expandInto(Netlist& netlist, const Circuit& circuit) {
    Expansion(circuit).fill(netlist);
}

}  // namespace robugs
