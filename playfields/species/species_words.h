#pragma once

#include <QCoreApplication>
#include <QString>

#include "core/chronicle/circuit_diff.h"

namespace robugs {

/// What the species pages say of a species. All is plain text.
class SpeciesWords {
    Q_DECLARE_TR_FUNCTIONS(SpeciesWords)

public:
    /// What changed from its parent, a sentence to each change; or that it is a founder.
    static QString origin(const SpeciesRecord& record);
    /// Its circuit under its own name. A mutant's is laid out, with a note of what changed.
    static Circuit annotatedCircuit(const SpeciesRecord& record);
};

}  // namespace robugs
