#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/board/board.h"
#include "core/circuit/design.h"

namespace robugs {

class CircuitDocument;

/// The inside of one instance of a chip, as a document has it now.
class OpenChip {
public:
    /// The names of chip parts, each inside the one before.
    using Path = std::vector<std::string>;

    /// Goes as far along `path` as there are chips. Null if that is nowhere.
    static std::unique_ptr<OpenChip> along(const Circuit& circuit, Path path, const Poll& poll = {});
    OpenChip(const Circuit& circuit, Path path, std::vector<std::string> keys, const Poll& poll);

    const Path& path() const { return path_; }
    /// Of the definition of each chip on the path.
    const std::vector<std::string>& keys() const { return keys_; }
    /// What comes before its parts' names in a netlist: "outer/inner/".
    std::string prefix() const;
    const Board& board() const { return board_; }

    void followLiveSignals(const CircuitDocument& document);
    const std::vector<bool>& lit() const { return lit_; }

private:
    Path path_;
    std::vector<std::string> keys_;
    Board board_;
    DesignPtr liveDesign_;
    std::vector<int> liveNodes_;
    std::vector<bool> lit_;
};

}  // namespace robugs
