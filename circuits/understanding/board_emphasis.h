#pragma once

#include <optional>

#include "circuits/understanding/part_worth.h"
#include "core/analysis/why.h"
#include "core/board/edits.h"

namespace robugs {

/// What stands out on a board, and what fades. A wire is given by the part and the input that it leads to.
struct BoardEmphasis {
    static constexpr double kBesideThePoint = 0.25;
    static constexpr double kIdle = 0.5;
    static constexpr double kOfUnclearWorth = 0.65;

    std::optional<Why> why;
    PartNames idle;    ///< parts that reach no effector
    PartNames traced;  ///< if there are any, all others fade
    PartWorths worths;
    std::string chipPrefix;  ///< of the names in `worths`, while a chip is open

    bool isResponsible(std::string_view sink, int pin) const {
        return why && why->wires.contains({std::string(sink), pin});
    }
    /// Null if it is not known.
    const PartWorth* worthOf(std::string_view part) const {
        const auto found = worths.empty() ? worths.end() : worths.find(chipPrefix + std::string(part));
        return found == worths.end() ? nullptr : &found->second;
    }
    double opacityOf(std::string_view part) const {
        if (why) return why->parts.contains(part) ? 1 : kBesideThePoint;
        if (!traced.empty() && !traced.contains(part)) return kBesideThePoint;
        return idle.contains(part) ? std::min(kIdle, opacityByWorth(part)) : opacityByWorth(part);
    }
    double opacityOf(std::string_view source, std::string_view sink, int pin) const {
        if (why) return isResponsible(sink, pin) ? opacityOf(sink) : kBesideThePoint;
        if (!traced.empty() && !traced.contains(source)) return kBesideThePoint;
        return std::min(opacityByWorth(source), opacityOf(sink));
    }

private:
    double opacityByWorth(std::string_view part) const {
        const PartWorth* worth = worthOf(part);
        if (worth == nullptr) return 1;
        if (worth->verdict == Difference::Verdict::Same) return kBesideThePoint;
        return worth->verdict == Difference::Verdict::Unclear ? kOfUnclearWorth : 1;
    }
};

}  // namespace robugs
