#pragma once

#include <QScrollArea>
#include <QTimer>
#include <array>

#include "core/arena/standing.h"
#include "core/world/playfield.h"

class QBoxLayout;
class QLabel;

namespace robugs {

class PlayfieldDocument;
class TeamCard;

/// The teams, best first, under a line on how the game ends ("ending") or a banner on how it did ("verdict").
class Leaderboard : public QScrollArea {
    Q_OBJECT

public:
    explicit Leaderboard(const PlayfieldDocument& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void followDocument();
    void showTeams(const Playfield& playfield);
    void showVerdict(const std::optional<Verdict>& verdict);

    const PlayfieldDocument& document_;
    QLabel* verdict_;
    QLabel* ending_;
    QLabel* empty_;
    QBoxLayout* ranks_;
    std::array<TeamCard*, kTeams.size()> cards_{};
    std::uint64_t shownTick_ = 0;
    QTimer rest_;  ///< runs after each update, since one reads every robug
    bool isStale_ = false;
};

}  // namespace robugs
