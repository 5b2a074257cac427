#pragma once

#include <QCoreApplication>

#include "circuits/understanding/part_worth.h"
#include "core/breeding/knockouts.h"

namespace robugs {

/// The results of knockouts, for people.
class KnockoutWords {
    Q_DECLARE_TR_FUNCTIONS(KnockoutWords)

public:
    static PartWorths worths(const Knockouts& result);
    /// The whole circuit's score, and how it was tried.
    static QString summary(const Knockouts& result, Goal goal, std::uint64_t fromTick);

private:
    static PartWorth worth(const Knockout& part, double whole);
};

}  // namespace robugs
