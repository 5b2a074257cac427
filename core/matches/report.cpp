#include "core/matches/report.h"

#include <fmt/format.h>

#include "core/base/csv.h"

namespace robugs {

TournamentReport reportOf(const Tournament& tournament, std::vector<std::string> names, GameResults results) {
    return {tournament.fingerprint(), std::move(names), tournament.schedule(),
            tournament.venue().playfield().rules.twoRounds, std::move(results)};
}

std::string standingsCsv(const TournamentReport& report) {
    std::string out = "place,robug,rating,uncertainty,wins,draws,losses\n";
    const std::vector<Rating> ratings = ratingsOf(report.table());
    for (std::size_t i = 0; i < ratings.size(); ++i) {
        const Rating& row = ratings[i];
        out += fmt::format("{},{},{:.1f},{:.1f},{},{},{}\n", placeOf(ratings, i), csvField(report.names[row.entrant]),
                           row.rating, row.uncertainty, row.tally.wins[0], row.tally.draws, row.tally.wins[1]);
    }
    return out;
}

}  // namespace robugs
