#pragma once

#include <optional>
#include <vector>

#include "core/circuit/graph.h"

namespace robugs {

/// A detector, an input pin or a part that remembers, as it is now or was so many ticks ago.
struct Cue {
    int node = 0;
    int age = 0;

    friend auto operator<=>(const Cue&, const Cue&) = default;
};

/// How often a signal is on, for each combination of the cues that matter to it.
struct Habit {
    std::vector<Cue> cues;
    std::vector<int> odds;  ///< cue i is bit i of a place here
    int certain = 1;        ///< the odds of always: there are so many ways for its coins to fall
    bool differsAtBirth = false;
};

/// Finds habits in a folded graph, which must outlive it. It sees through delays that only pass on the recent past.
class HabitFinder {
public:
    explicit HabitFinder(const Graph& graph);

    /// Of the signal from a node, or Graph::kNone. Nothing if it has too many gates or cues.
    std::optional<Habit> habitOf(int source) const;

private:
    const Graph& graph_;
    std::vector<bool> isOfRecentPast_;
};

/// Some cues with their values: cue i counts if bit i of `cues` is set.
struct Situation {
    unsigned cues = 0;
    unsigned values = 0;
};

/// A few short situations that together are those in which a habit has the given odds. Takes 6 to the power of its
/// cues.
std::vector<Situation> situationsWith(const Habit& habit, int odds);

}  // namespace robugs
