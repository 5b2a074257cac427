#pragma once

#include <QWidget>

#include "core/arena/standing.h"
#include "core/world/playfield.h"

class QLabel;

namespace robugs {

class ElidedText;
class FameBar;

/// One team's place on the leaderboard. For red, its texts' object names are "redName", "redScore" and "redDetails".
class TeamCard : public QWidget {
    Q_OBJECT

public:
    explicit TeamCard(RobugType team);

    /// After the one design that all its robugs have, or after the team alone if that is empty.
    void nameAfter(const QString& design);
    QString name() const;
    /// It leaves out what the playfield does not count.
    void showStanding(const Standing& standing, const Playfield& playfield);

private:
    RobugType team_;
    QLabel* picture_;
    ElidedText* name_;
    QLabel* score_;
    QLabel* details_;
    FameBar* fame_;
};

}  // namespace robugs
