#pragma once

#include <array>
#include <memory>

#include "lab/matches/live_table.h"

namespace robugs {

struct MatchResults;
struct Playfield;

/// The games between two entrants, as the first of them sees them. A click or Enter asks to watch one.
class GameTable : public LiveTable {
    Q_OBJECT

public:
    enum class Look : std::uint8_t {
        Rows,   ///< a row for each game
        Tiles,  ///< a letter for each game: a column to a seed, and a row to a side
    };

    explicit GameTable(Look look);

    /// Null empties it.
    void showGames(std::shared_ptr<const MatchResults> results, std::array<std::size_t, 2> pair = {});
    /// The start of the game that was last chosen, or else of the first. There must be games.
    Playfield currentReplay() const;

Q_SIGNALS:
    void watchRequested(const robugs::Playfield& replay);

protected:
    QVariant cell(int row, int column, int role) const override;
    QVariant heading(int section, Qt::Orientation orientation, int role) const override;

private:
    std::size_t gameAt(int row, int column) const;

    Look look_;
    std::shared_ptr<const MatchResults> results_;
    std::array<std::size_t, 2> pair_{};
};

}  // namespace robugs
