#pragma once

#include <optional>

#include "core/analysis/why.h"
#include "core/board/edits.h"

namespace robugs {

/// What stands out on a board, and what fades. A wire is given by the part and the input that it leads to.
struct BoardEmphasis {
    static constexpr double kBesideThePoint = 0.25;
    static constexpr double kIdle = 0.5;

    std::optional<Why> why;
    PartNames idle;  ///< parts that reach no effector

    bool isResponsible(std::string_view sink, int pin) const {
        return why && why->wires.contains({std::string(sink), pin});
    }
    double opacityOf(std::string_view part) const {
        if (why) return why->parts.contains(part) ? 1 : kBesideThePoint;
        return idle.contains(part) ? kIdle : 1;
    }
    double opacityOf(std::string_view sink, int pin) const {
        return why && !isResponsible(sink, pin) ? kBesideThePoint : opacityOf(sink);
    }
};

}  // namespace robugs
