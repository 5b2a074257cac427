#pragma once

#include <QColor>
#include <QString>
#include <map>
#include <string>

#include "circuits/render/part_art.h"
#include "core/trials/difference.h"

namespace robugs {

/// How a robug fares without one part, as the board shows it.
struct PartWorth {
    Difference::Verdict verdict = Difference::Verdict::Same;
    double weight = 0;  ///< of the change, from 0 to 1
    QString badge;      ///< "−87%"
    QString account;    ///< a sentence with the scores
};

/// By name, which is "chip/part" inside a chip.
using PartWorths = std::map<std::string, PartWorth, std::less<>>;

inline QColor colourOf(Difference::Verdict verdict, const BoardColours& colours) {
    if (verdict == Difference::Verdict::Worse) return colours.mistake;
    return verdict == Difference::Verdict::Better ? colours.effector : colours.faintText;
}

}  // namespace robugs
