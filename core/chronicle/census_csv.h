#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/chronicle/chronicle.h"

namespace robugs {

/// The census as a table for spreadsheets, a row to a tick. docs/command-line.md lists the columns.
class CensusCsv {
public:
    /// The chief founders of this tree get a column each.
    explicit CensusCsv(const FamilyTree& tree);
    /// The families of these names do, in this order, for a table of worlds that share names rather than circuits.
    CensusCsv(const FamilyTree& tree, const std::vector<std::string>& families);
    /// Adds the columns of another tree, for a table of several worlds.
    void addFounders(const FamilyTree& tree);

    /// These end in a line break. `tree` is the one that the census was taken with.
    std::string header() const;
    /// Its lifetimes are of those who have died since the row before.
    std::string row(const Census& census, const FamilyTree& tree);

private:
    std::vector<Species> founders_;
    std::string familyHeadings_;
    std::optional<Census> before_;
};

/// The whole table. Give it chronicleUpToNow, so that it ends with the present.
std::string censusCsv(const Chronicle& chronicle);

}  // namespace robugs
