#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/progress.h"

// What a BLIF file says, statement by statement.

namespace robugs::blif {

struct Pin {
    std::string name;
    std::size_t line = 0;
};

/// A `.names`: the output is `rowsGive` when the inputs match any row, and otherwise the opposite.
struct Table {
    std::vector<std::string> inputs;
    std::string output;
    std::vector<std::string> rows;  ///< a 0, 1 or - for each input
    bool rowsGive = true;
    std::size_t line = 0;

    bool isPlainWire() const { return rows.size() == 1 && rows.front() == (rowsGive ? "1" : "0"); }
};

struct Latch {
    std::string input;
    std::string output;
    std::string clock;  ///< empty for the global one
    bool onFallingEdge = false;
    bool hasStartValue = false;
    bool startsTrue = false;
    std::size_t line = 0;
};

/// A `.subckt`.
struct Instance {
    std::string model;
    std::vector<std::pair<std::string, std::string>> connections;  ///< the model's pin, then the wire here
    std::size_t line = 0;
};

struct Model {
    std::string name;
    std::size_t line = 0;
    std::vector<Pin> inputs;
    std::vector<Pin> outputs;
    std::vector<Pin> clocks;
    std::vector<Table> tables;
    std::vector<Latch> latches;
    std::vector<Instance> instances;
    bool isBlackBox = false;
};

/// At least one. `text` comes from uncheckedText. Throws FileError.
std::vector<Model> parseModels(std::string_view text, const std::string& fileName, const Progress& progress);

}  // namespace robugs::blif
