#pragma once

#include <QStackedWidget>

#include "app/desktop/challenges/levels.h"

class QGridLayout;
class QLabel;
class QPushButton;

namespace robugs {

struct Attempt;
class ChallengeStage;
class MainWindow;
class ScoreCard;
class WantedTable;

/// The map of the campaign, or else one level's task, cases, verdict, scores and hints. Its controls' names start with
/// "challenge.".
class ChallengePanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit ChallengePanel(MainWindow& window);

    ChallengeStage& stage() const { return *stage_; }
    void open(const Level& level);

private:
    QWidget* makeLevelPage();
    void offerCases(std::size_t count);
    /// Null after the last, and outside the campaign.
    const Level* nextLevel() const;
    void showCase();
    void showGrade(const Grade& grade);
    void showAttempt(const Attempt& attempt);
    void showVerdict(const QString& text, bool isGood);
    void showHints(std::size_t count);

    ChallengeStage* stage_;
    QLabel* title_;
    QLabel* task_;
    QLabel* goal_;
    WantedTable* table_;
    QGridLayout* caseGrid_;
    std::vector<QPushButton*> cases_;
    QLabel* verdict_;
    ScoreCard* scores_;
    QLabel* hints_;
    QPushButton* try_;
    QPushButton* hint_;
    QPushButton* next_;
    QPushButton* replay_;
    std::size_t hintsShown_ = 0;
    bool hasPassed_ = false;
};

/// Shows the window's panel in place of its library, with a level: else the one that it had, or the first unpassed.
void showChallenges(MainWindow& window, std::optional<Level> level = {});
/// Null until that has been done.
ChallengeStage* challengeStageOf(const MainWindow& window);

}  // namespace robugs
