#pragma once

#include <QColor>
#include <QString>
#include <cstddef>
#include <cstdint>

class QProgressBar;

// How the tournament and the ladder show results.

namespace robugs {

class Design;
class MatchJob;
struct GameResult;
struct MatchResults;
struct Tally;

inline constexpr QRgb kWonColour = 0x1FA98C;
inline constexpr QRgb kLostColour = 0xE0654F;
inline constexpr QRgb kDrawnColour = 0x808898;

/// One game, as one of its players sees it. The result and what follows are empty until it has been played.
struct GameStory {
    GameStory(const MatchResults& results, std::size_t game, std::size_t entrant);

    QString seed;
    QString side;
    QString result;
    QString letter;
    QString score;
    QString ticks;
    QColor tint = Qt::transparent;
    QString toolTip;
};

/// The first of points, fame and hit points that bears out the result, with side `own` first.
QString scoreText(const GameResult& game, int own);
/// The first player's wins as a part of all games, from 0 to 1.
double shareWon(const Tally& tally);
QString percentText(double share);
/// "12 won, 3 drawn, 5 lost".
QString tallyText(const Tally& tally);

/// What a robug lacks for a fight. Empty if nothing plain.
QString fightingAdvice(const Design& design);

/// Sets the bar, and says in words how far the job has come, or why it failed.
QString showProgress(const MatchJob& job, QProgressBar& bar);

}  // namespace robugs
