#pragma once

#include <QWidget>

#include "app/desktop/challenges/levels.h"

class QLabel;
class QPushButton;

namespace robugs {

/// The three scores of the circuit, with the player's best and par. Its cells are called "score.parts.now",
/// "score.ticks.best", "score.memory.par" and so on.
class ScoreCard : public QWidget {
    Q_OBJECT

public:
    ScoreCard();

    void showScores(const Level& level, const Grade& grade);

Q_SIGNALS:
    void bestChosen(std::size_t score);

private:
    struct Row {
        QLabel* now = nullptr;
        QPushButton* best = nullptr;
        QLabel* par = nullptr;
    };

    std::array<Row, kScoreWords.size()> rows_;
};

}  // namespace robugs
