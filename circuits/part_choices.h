#pragma once

#include <QString>
#include <vector>

#include "core/circuit/circuit.h"

namespace robugs {

/// A part that can be added by typing its name.
struct PartChoice {
    QString title;
    Part part;
};

/// Every kind, in each facing that matters, that has a word beginning with each word typed. The likeliest is first.
std::vector<PartChoice> partsMatching(const QString& typed);

}  // namespace robugs
