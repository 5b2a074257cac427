#pragma once

#include <cstdint>

#include "core/rules/robug.h"

namespace robugs {

enum class EventKind : std::uint8_t {
    Ate,
    Born,      ///< `other` is the parent
    Shielded,  ///< a protected robug was hit; `other` is the shooter
    Hit,       ///< hit and still alive, perhaps captured or converted; `other` is the shooter
    Killed,    ///< `other` is the shooter
    Starved,   ///< of hunger, or for want of energy
    Wounded,   ///< lost some of its hit points but not all; `other` is the shooter
};

struct Event {
    EventKind kind = EventKind::Ate;
    Point at;
    RobugId robug = 0;
    RobugId other = 0;

    friend auto operator<=>(const Event&, const Event&) = default;
};

/// Running sums over ticks. Edits are not counted.
struct Totals {
    std::uint64_t robugTicks = 0;  ///< the population, summed over the starts of the ticks
    std::uint64_t births = 0;
    std::uint64_t deaths = 0;  ///< killed, starved or out of energy
    std::uint64_t eaten = 0;

    friend bool operator==(const Totals&, const Totals&) = default;
};

}  // namespace robugs
