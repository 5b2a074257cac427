#pragma once

#include "lab/matches/match_window.h"

namespace robugs {

class Document;
class PairTable;
class StandingsTable;
class TournamentForm;

/// Sets up a round robin, and shows its standings, its cross table and the games of one pair as they fill in.
class TournamentWindow : public MatchWindow {
    Q_OBJECT

public:
    TournamentWindow(QWidget* parent, LabHost& host);

    /// Ticks a robug that is open.
    void enter(const Document& robug);

protected:
    void play() override;
    void showResults() override;
    void changeEvent(QEvent* event) override;

private:
    /// Whether what the form says can be played. If not, it says why.
    bool checkPlan();
    void showGames();
    void exportStandings();

    TournamentForm* form_;
    StandingsTable* standings_;
    PairTable* pairs_;
    GameTable* games_;
    ElidedText* standingsTitle_;
    ElidedText* gamesTitle_;
    QPushButton* export_;
    QString arenaName_;  ///< of the results
    bool isRefusing_ = false;
};

}  // namespace robugs
