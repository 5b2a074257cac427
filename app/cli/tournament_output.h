#pragma once

#include <string>

#include "app/cli/arguments.h"
#include "core/matches/report.h"

namespace robugs::cli {

/// The flags that choose how standings are printed, which `tournament` and `merge` share.
class StandingsFormat {
public:
    void declare(Arguments& arguments);
    /// Throws Error if more than one is chosen.
    void check() const;
    bool isCsv() const { return csv_; }
    std::string text(const TournamentReport& report) const;

private:
    bool json_ = false;
    bool csv_ = false;
};

/// With the standings only if every game has been played.
std::string reportJson(const TournamentReport& report);
/// Reads what reportJson writes. Throws FileError.
TournamentReport parseReport(const std::string& bytes, const std::string& fileName);

}  // namespace robugs::cli
