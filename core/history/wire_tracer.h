#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/history/frame.h"
#include "core/world/senses.h"
#include "core/world/world.h"

namespace robugs {

/// Finds what one robug's wires were at each tick of a timeline, by replaying it in a world of its own.
/// It remembers the last answer and where its replay stands, so following a run costs each tick once.
class WireTracer {
public:
    struct Question {
        PlayfieldPtr present;
        TimelineStatus timeline;  ///< of the same frame
        RobugId robug = 0;
        std::vector<std::string> wires;  ///< as Netlist::find takes them
        std::uint64_t reach = 0;         ///< how many ticks on either side of the present
    };
    struct Answer {
        std::uint64_t firstTick = 0;
        /// For each wire and tick. Empty where there was no such robug or wire, or the replay has not come yet.
        std::vector<std::vector<std::optional<bool>>> bits;
        bool isComplete = true;
    };

    /// Replays at least one tick if any is needed, and then for as long as `mayGoOn` says. Ask again for the rest.
    Answer trace(const Question& question, const std::function<bool()>& mayGoOn);

private:
    struct Known {
        std::uint64_t revision = 0;
        WireSample sample;
    };

    void stepTowards(const Recording& recording, std::uint64_t tick);

    RobugId robug_ = 0;
    std::map<std::uint64_t, Known> known_;  ///< by tick
    std::optional<World> world_;
    std::uint64_t revision_ = 0;
};

}  // namespace robugs
