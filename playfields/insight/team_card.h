#pragma once

#include <QWidget>

#include "core/arena/standing.h"

class QLabel;

namespace robugs {

class FameBar;

/// One team's place on the leaderboard. For red, its texts' object names are "redScore" and "redDetails".
class TeamCard : public QWidget {
    Q_OBJECT

public:
    explicit TeamCard(RobugType team);

    /// It leaves out what the playfield does not count.
    void showStanding(const Standing& standing, const Playfield& playfield);

private:
    QLabel* picture_;
    QLabel* score_;
    QLabel* details_;
    FameBar* fame_;
};

}  // namespace robugs
