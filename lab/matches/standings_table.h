#pragma once

#include <memory>

#include "lab/matches/live_table.h"

namespace robugs {

struct MatchResults;

/// A row for each entrant, best first, with its rating and that rating's uncertainty as a bar.
class StandingsTable : public LiveTable {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Place, Name, Points, Bar, Won, Drawn, Lost };

    StandingsTable();

    /// Null empties it.
    void showResults(std::shared_ptr<const MatchResults> results);

protected:
    QVariant cell(int row, int column, int role) const override;
    QVariant heading(int section, Qt::Orientation orientation, int role) const override;

private:
    class BarPainter;

    std::shared_ptr<const MatchResults> results_;
};

}  // namespace robugs
