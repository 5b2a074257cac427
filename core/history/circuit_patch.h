#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/circuit/circuit.h"

namespace robugs {

/// What turns one circuit into another. Its size is that of the difference, inside chips too.
class CircuitPatch {
public:
    CircuitPatch(const Circuit& from, const Circuit& to);

    /// `circuit` must equal `from`.
    Circuit appliedTo(Circuit circuit) const;
    /// About how much memory it takes.
    std::size_t bytes() const;

private:
    /// Stands in for the notes between those that stay at the start and those that stay at the end.
    struct NoteRun {
        std::ptrdiff_t keptBefore = 0;
        std::ptrdiff_t keptAfter = 0;
        std::vector<Note> notes;
    };

    std::optional<std::string> name_;
    std::optional<std::string> about_;
    // In these two, a name without a value goes.
    std::vector<std::pair<std::string, std::optional<Part>>> parts_;
    std::vector<std::pair<std::string, std::unique_ptr<const CircuitPatch>>> chips_;
    NoteRun notes_;
    std::optional<std::vector<DrawnState>> states_;
};

}  // namespace robugs
