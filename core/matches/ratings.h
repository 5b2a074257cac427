#pragma once

#include <cstddef>
#include <vector>

#include "core/matches/tournament.h"

namespace robugs {

/// `[a][b]` is how entrant a did against b.
using CrossTable = std::vector<std::vector<Tally>>;

/// Counts the seeds of which both games have been played.
CrossTable crossTable(const Schedule& schedule, const GameResults& results, bool twoRounds);

/// The ladder's rule: entrant 0 climbs the others in order, for as long as it wins more games than it loses.
int rungsClimbed(const CrossTable& table);

struct Rating {
    std::size_t entrant = 0;
    Tally tally;  ///< against all the others
    /// On the Elo scale, with a mean of 1500: a lead of 400 is odds of ten to one.
    double rating = 0;
    /// Half the width of the 95% interval.
    double uncertainty = 0;
};

/// Best first. The Bradley-Terry model is fitted to all the games at once, so their order does not count. A draw is
/// half a win, and every pair is given one more draw, which keeps an unbeaten robug's rating finite.
std::vector<Rating> ratingsOf(const CrossTable& table);

/// The place of a row of ratingsOf, from 1. Equal ratings share a place.
std::size_t placeOf(const std::vector<Rating>& ratings, std::size_t row);

}  // namespace robugs
