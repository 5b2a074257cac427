#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/exchange/blif_syntax.h"

namespace robugs::blif {

/// A model with every `.subckt` expanded and numbers for wires. It points into the models.
struct Network {
    struct Wire {
        std::string_view name;
        std::size_t drivenOnLine = 0;  ///< 0 if nothing drives it
        bool comesFromOutside = false;
        bool isNeeded = false;  ///< by some output, in some tick
    };

    struct WiredTable {
        const Table* table;
        std::vector<int> inputs;
        int output;
    };

    struct WiredLatch {
        const Latch* latch;
        int input;
        int output;
        std::optional<int> clock;
    };

    std::vector<Wire> wires;
    std::vector<int> inputs;         ///< of that model, in its order
    std::vector<int> outputs;        ///< likewise
    std::vector<WiredTable> tables;  ///< each after those that feed it
    std::vector<WiredLatch> latches;
};

/// Those that no other uses, without black boxes.
std::vector<const Model*> outermostModels(const std::vector<Model>& models);

/// Throws FileError for a wire that is driven twice, a loop without a latch, and a model that is missing, is a black
/// box, contains itself or expands too far.
Network flatten(const Model& design, const std::vector<Model>& models, const std::string& fileName);

}  // namespace robugs::blif
