#pragma once

#include <string>

#include "core/matches/report.h"

namespace robugs::cli {

/// With the standings only if every game has been played.
std::string reportJson(const TournamentReport& report);
/// Reads what reportJson writes. Throws FileError.
TournamentReport parseReport(const std::string& bytes, const std::string& fileName);

}  // namespace robugs::cli
