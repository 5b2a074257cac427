#include "core/matches/ratings.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <utility>

namespace robugs {
namespace {

using Matrix = std::vector<std::vector<double>>;

constexpr double kEloPerLogOdds = 400 / std::numbers::ln10;
constexpr double kMeanRating = 1500;
constexpr double kDeviationsIn95Percent = 1.96;
constexpr int kMostFitRounds = 100;

// By Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
Matrix inverted(Matrix matrix) {
    for (std::size_t k = 0; k < matrix.size(); ++k) {
        const double pivot = std::exchange(matrix[k][k], 1);
        for (double& value : matrix[k]) value /= pivot;
        for (std::size_t row = 0; row < matrix.size(); ++row) {
            if (row == k) continue;
            const double factor = std::exchange(matrix[row][k], 0);
            for (std::size_t column = 0; column < matrix.size(); ++column)
                matrix[row][column] -= factor * matrix[k][column];
        }
    }
    return matrix;
}

/// Strengths in log odds, which add up to 0, by Newton's method.
struct StrengthFit {
    explicit StrengthFit(const CrossTable& table) : strength(table.size()) {
        for (int round = 0; round < kMostFitRounds; ++round)
            if (improve(table) < 1e-10) break;
    }

    // Returns the largest change.
    double improve(const CrossTable& table) {
        const std::size_t count = table.size();
        // The ones pin the sum, which the games leave open.
        Matrix information(count, std::vector<double>(count, 1));
        std::vector<double> surplus(count);
        for (std::size_t a = 0; a < count; ++a) {
            for (std::size_t b = 0; b < count; ++b) {
                if (a == b) continue;
                const Tally& tally = table[a][b];
                const auto games = static_cast<double>(tally.games() + 1);
                const double expected = 1 / (1 + std::exp(strength[b] - strength[a]));
                surplus[a] += static_cast<double>(2 * tally.wins[0] + tally.draws + 1) / 2 - games * expected;
                information[a][a] += games * expected * (1 - expected);
                information[a][b] -= games * expected * (1 - expected);
            }
        }
        const Matrix covariance = inverted(std::move(information));
        std::vector<double> changes(count);
        double largest = 0;
        variance.resize(count);
        for (std::size_t a = 0; a < count; ++a) {
            for (std::size_t b = 0; b < count; ++b) changes[a] += covariance[a][b] * surplus[b];
            largest = std::max(largest, std::abs(changes[a]));
            variance[a] = covariance[a][a] - 1 / static_cast<double>(count * count);
        }
        // A long step could overshoot.
        for (std::size_t a = 0; a < count; ++a) strength[a] += changes[a] / std::max(1.0, largest);
        return largest;
    }

    std::vector<double> strength;
    std::vector<double> variance;
};

// So that the last bits of a machine's arithmetic do not show.
double toTenths(double value) {
    return std::round(10 * value) / 10;
}

}  // namespace

CrossTable crossTable(const Schedule& schedule, const GameResults& results, bool twoRounds) {
    CrossTable table(schedule.entrants(), std::vector<Tally>(schedule.entrants()));
    for (std::size_t game = 0; game + 1 < results.size(); game += 2) {
        const std::optional<GameResult>& one = results[game];
        const std::optional<GameResult>& other = results[game + 1];
        if (!one || !other) continue;
        const auto [a, b] = schedule.fixture(game).players;
        table[a][b].add(*one, *other, twoRounds);
        table[b][a].add(*other, *one, twoRounds);
    }
    return table;
}

int rungsClimbed(const CrossTable& table) {
    const auto rungs = std::span(table.front()).subspan(1);
    return static_cast<int>(std::ranges::find_if(rungs, [](const Tally& t) { return t.wins[0] <= t.wins[1]; }) -
                            rungs.begin());
}

std::vector<Rating> ratingsOf(const CrossTable& table) {
    const StrengthFit fit(table);
    std::vector<Rating> ratings;
    for (std::size_t a = 0; a < table.size(); ++a) {
        Tally all;
        for (const Tally& tally : table[a])
            all = {{all.wins[0] + tally.wins[0], all.wins[1] + tally.wins[1]}, all.draws + tally.draws};
        ratings.push_back(
            {a, all, toTenths(kMeanRating + kEloPerLogOdds * fit.strength[a]),
             toTenths(kDeviationsIn95Percent * kEloPerLogOdds * std::sqrt(std::max(0.0, fit.variance[a])))});
    }
    std::ranges::stable_sort(ratings, std::greater(), &Rating::rating);
    return ratings;
}

std::size_t placeOf(const std::vector<Rating>& ratings, std::size_t row) {
    const auto first = std::ranges::find(ratings, ratings[row].rating, &Rating::rating);
    return 1 + static_cast<std::size_t>(first - ratings.begin());
}

}  // namespace robugs
