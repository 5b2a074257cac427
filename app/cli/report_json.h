#pragma once

#include <iosfwd>
#include <string>

#include "core/matches/report.h"

namespace robugs::cli {

/// With the standings only if every game has been played.
void writeReportJson(std::ostream& out, const TournamentReport& report);
/// Reads that, in any tolerated encoding. Throws FileError.
TournamentReport parseReport(std::string bytes, const std::string& fileName);

}  // namespace robugs::cli
