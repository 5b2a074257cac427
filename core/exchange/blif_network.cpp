#include "core/exchange/blif_network.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "core/base/words.h"

namespace robugs::blif {
namespace {

constexpr std::size_t kDeepestModel = 200;
// Far more than the largest design needs. It stops models that multiply one another before memory runs out.
constexpr std::size_t kMostExpandedItems = 4'000'000;

class ModelExpander {
public:
    ModelExpander(const std::vector<Model>& models, const std::string& fileName) : fileName_(fileName) {
        for (const Model& model : models) {
            if (!models_.emplace(model.name, &model).second)
                fail(model.line, fmt::format("there are two models called {}", inQuotes(model.name)));
        }
    }

    Network expandDesign(const Model& design) {
        Scope scope;
        for (const Pin& pin : design.inputs) network_.inputs.push_back(driveFromOutside(scope, pin));
        std::unordered_set<std::string_view> listed;
        for (const Pin& pin : design.outputs) {
            if (!listed.insert(pin.name).second)
                fail(pin.line, fmt::format("output {} is listed twice", inQuotes(pin.name)));
            network_.outputs.push_back(wire(scope, pin.name));
        }
        expand(design, scope);
        return std::move(network_);
    }

private:
    using Scope = std::unordered_map<std::string_view, int>;

    [[noreturn]] void fail(std::size_t line, const std::string& cause) const {
        throw FileError(fileName_, line, cause);
    }

    void spend(std::size_t items, std::size_t line) {
        spent_ += items;
        if (spent_ > kMostExpandedItems) fail(line, "this expands far past the limit of 100,000 parts in a design");
    }

    int wire(Scope& scope, std::string_view name) {
        const auto [entry, isNew] = scope.emplace(name, static_cast<int>(network_.wires.size()));
        if (isNew) network_.wires.push_back({.name = name});
        return entry->second;
    }

    int drive(Scope& scope, std::string_view name, std::size_t line) {
        const int number = wire(scope, name);
        Network::Wire& driven = network_.wires[number];
        if (driven.drivenOnLine != 0)
            fail(std::max(line, driven.drivenOnLine),
                 fmt::format("wire {} is driven twice: here and on line {}", inQuotes(driven.name),
                             std::min(line, driven.drivenOnLine)));
        driven.drivenOnLine = line;
        return number;
    }

    int driveFromOutside(Scope& scope, const Pin& pin) {
        const int number = drive(scope, pin.name, pin.line);
        network_.wires[number].comesFromOutside = true;
        return number;
    }

    void expand(const Model& model, Scope& scope) {
        if (model.isBlackBox)
            fail(model.line,
                 fmt::format("model {} is a .blackbox, which is not supported: the file does not say what it does",
                             inQuotes(model.name)));
        open_.push_back(&model);
        for (const Pin& clock : model.clocks)
            if (!scope.contains(clock.name)) driveFromOutside(scope, clock);
        for (const Table& table : model.tables) {
            spend(1 + table.inputs.size() + table.rows.size() * (1 + table.inputs.size() / 16), table.line);
            std::vector<int> inputs;
            inputs.reserve(table.inputs.size());
            for (const std::string& name : table.inputs) inputs.push_back(wire(scope, name));
            network_.tables.push_back({&table, std::move(inputs), drive(scope, table.output, table.line)});
        }
        for (const Latch& latch : model.latches) {
            spend(3, latch.line);
            network_.latches.push_back({&latch, wire(scope, latch.input), drive(scope, latch.output, latch.line),
                                        latch.clock.empty() ? std::nullopt : std::optional(wire(scope, latch.clock))});
        }
        for (const Instance& instance : model.instances) expandInstance(instance, scope);
        open_.pop_back();
    }

    const Model& modelOf(const Instance& instance) const {
        const std::string name = inQuotes(instance.model);
        const auto found = models_.find(instance.model);
        if (found == models_.end() && instance.model.starts_with('$'))
            fail(instance.line, fmt::format("the Yosys cell {} is not supported. Run dffunmap just before "
                                            "write_blif, and use no asynchronous reset and no latch",
                                            name));
        if (found == models_.end()) fail(instance.line, fmt::format("there is no model {} in this file", name));
        if (std::ranges::count(open_, found->second) != 0)
            fail(instance.line, fmt::format("model {} contains itself", name));
        if (open_.size() == kDeepestModel)
            fail(instance.line, fmt::format("model {} is nested more than {} deep", name, kDeepestModel));
        return *found->second;
    }

    void expandInstance(const Instance& instance, Scope& outer) {
        const Model& model = modelOf(instance);
        std::unordered_map<std::string_view, bool> isOutput;
        for (const auto* list : {&model.inputs, &model.clocks, &model.outputs}) {
            spend(4 + list->size(), instance.line);
            for (const Pin& pin : *list) isOutput.emplace(pin.name, list == &model.outputs);
        }
        Scope inner;
        for (const auto& [pin, name] : instance.connections) {
            if (!isOutput.contains(pin))
                fail(instance.line, fmt::format("model {} has no pin {}", inQuotes(model.name), inQuotes(pin)));
            if (name == "unconn" && isOutput.at(pin)) continue;  // VTR's word for no wire
            if (!inner.emplace(pin, wire(outer, name)).second)
                fail(instance.line, fmt::format("pin {} is connected twice", inQuotes(pin)));
        }
        expand(model, inner);
    }

    const std::string& fileName_;
    std::unordered_map<std::string_view, const Model*> models_;
    std::vector<const Model*> open_;
    std::size_t spent_ = 0;
    Network network_;
};

// Depth first, with a stack of its own, since a chain may be 100,000 tables long.
void sortTables(Network& network, const std::string& fileName) {
    enum class Mark : std::uint8_t { Done, Waiting, Open };
    std::vector<Mark> marks(network.wires.size(), Mark::Done);
    std::vector<Network::WiredTable*> drivers(network.wires.size());
    for (Network::WiredTable& table : network.tables) {
        marks[table.output] = Mark::Waiting;
        drivers[table.output] = &table;
    }

    std::vector<Network::WiredTable> sorted;
    std::vector<std::pair<int, std::size_t>> path;  // a wire, and the next input of its table
    const auto visit = [&](int wire) {
        if (marks[wire] == Mark::Open)
            throw FileError(fileName, drivers[wire]->table->line,
                            fmt::format("wire {} depends on itself with no latch between, which BLIF does not allow",
                                        inQuotes(network.wires[wire].name)));
        if (marks[wire] == Mark::Done) return;
        marks[wire] = Mark::Open;
        path.emplace_back(wire, 0);
    };
    for (const Network::WiredTable& root : network.tables) {
        visit(root.output);
        while (!path.empty()) {
            auto& [wire, next] = path.back();
            if (next < drivers[wire]->inputs.size()) {
                visit(drivers[wire]->inputs[next++]);
                continue;
            }
            marks[wire] = Mark::Done;
            sorted.push_back(*drivers[wire]);
            path.pop_back();
        }
    }
    network.tables = std::move(sorted);
}

void markNeededWires(Network& network) {
    std::vector<std::vector<int>> sources(network.wires.size());
    for (const Network::WiredLatch& latch : network.latches) sources[latch.output] = {latch.input};
    for (const auto& [table, inputs, output] : network.tables)
        for (std::size_t i = 0; i < inputs.size(); ++i)
            if (std::ranges::any_of(table->rows, [i](const std::string& row) { return row[i] != '-'; }))
                sources[output].push_back(inputs[i]);

    for (std::vector<int> waiting = network.outputs; !waiting.empty();) {
        const int wire = waiting.back();
        waiting.pop_back();
        if (!std::exchange(network.wires[wire].isNeeded, true))
            waiting.insert(waiting.end(), sources[wire].begin(), sources[wire].end());
    }
}

}  // namespace

std::vector<const Model*> outermostModels(const std::vector<Model>& models) {
    std::unordered_set<std::string_view> used;
    for (const Model& model : models)
        for (const Instance& instance : model.instances)
            if (instance.model != model.name) used.insert(instance.model);
    std::vector<const Model*> outermost;
    for (const Model& model : models)
        if (!model.isBlackBox && !used.contains(model.name)) outermost.push_back(&model);
    return outermost;
}

Network flatten(const Model& design, const std::vector<Model>& models, const std::string& fileName) {
    Network network = ModelExpander(models, fileName).expandDesign(design);
    sortTables(network, fileName);
    markNeededWires(network);
    return network;
}

}  // namespace robugs::blif
