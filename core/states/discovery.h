#pragma once

#include <map>
#include <optional>
#include <vector>

#include "core/base/progress.h"
#include "core/circuit/netlist.h"

namespace robugs {

/// The smallest state machine that acts as a circuit does, or with the same odds.
class DiscoveredStates {
public:
    static constexpr std::size_t kMostStates = 200;

    /// Throws Error, with a cause that follows "it cannot be shown as states:".
    explicit DiscoveredStates(const Circuit& circuit, const Poll& poll = {});

    /// Compiled and arranged, with the circuit's name and pins.
    const Circuit& machine() const { return machine_; }
    /// The circuit's parts whose memory counts.
    const std::vector<std::string>& memories() const { return memories_; }
    /// `bits` has a value for each of those. Nothing if the circuit cannot come to that from birth.
    std::optional<int> stateOf(const std::vector<bool>& bits) const;

private:
    Circuit machine_;
    std::vector<std::string> memories_;
    std::map<std::vector<bool>, int> states_;
};

}  // namespace robugs
