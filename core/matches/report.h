#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/matches/ratings.h"

namespace robugs {

/// A tournament's results, or some of them, without the arena and the circuits.
struct TournamentReport {
    std::uint64_t fingerprint = 0;  ///< of the tournament
    std::vector<std::string> names;
    Schedule schedule;
    bool twoRounds = false;
    GameResults results;

    CrossTable table() const { return crossTable(schedule, results, twoRounds); }
};

TournamentReport reportOf(const Tournament& tournament, std::vector<std::string> names, GameResults results);

/// The standings, with a line of headings. A name that a spreadsheet would take for a formula stays text.
std::string standingsCsv(const TournamentReport& report);

}  // namespace robugs
