#pragma once

#include <array>
#include <memory>
#include <optional>

#include "lab/matches/live_table.h"

namespace robugs {

struct MatchResults;

/// The cross table: the share of games that each row's entrant won against each column's, in the standings' order.
class PairTable : public LiveTable {
    Q_OBJECT

public:
    PairTable();

    /// Null empties it.
    void showResults(std::shared_ptr<const MatchResults> results);
    /// The two entrants that the user has picked, wherever they have moved since; until then, the two leaders.
    /// It must be showing results.
    std::array<std::size_t, 2> pair() const;

Q_SIGNALS:
    void pairPicked();

protected:
    QVariant cell(int row, int column, int role) const override;
    QVariant heading(int section, Qt::Orientation orientation, int role) const override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    std::size_t entrantAt(int place) const;

    std::shared_ptr<const MatchResults> results_;
    std::optional<std::array<std::size_t, 2>> picked_;
    bool isRefreshing_ = false;
};

}  // namespace robugs
