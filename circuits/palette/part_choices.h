#pragma once

#include <QString>
#include <vector>

#include "core/circuit/circuit.h"

namespace robugs {

/// A part that can be added by typing its name.
struct PartChoice {
    QString title;
    QString help;
    Part part;  ///< a chip has its key only if the circuit holds it already
    const Circuit* libraryChip = nullptr;
};

/// Of every kind in each facing that matters, a circuit's own chips and the library's: those that have a word beginning
/// with each word typed. The likeliest is first.
std::vector<PartChoice> partsMatching(const QString& typed, const ChipTable& ownChips = {});

}  // namespace robugs
