#pragma once

#include <QString>
#include <memory>
#include <vector>

#include "core/challenges/grading.h"

// The challenges that can be played, and what the settings remember of each.

namespace robugs {

struct Level {
    QString key;  ///< under which progress is remembered
    std::shared_ptr<const Playfield> playfield;
    QString chapter;  ///< empty outside the campaign

    const Challenge& challenge() const { return *playfield->challenge; }
    QString title() const;
    /// One of its texts: the campaign's in the user's language, and anyone else's as it was written.
    QString shown(const std::string& text) const;
};

/// In the order in which to take them.
const std::vector<Level>& campaign();
/// The playfield must have a challenge. Changing its par or its texts keeps the progress.
Level levelOf(std::shared_ptr<const Playfield> playfield);

Circuit startingCircuit(const Level& level);
/// As it was left, or else the starting circuit.
Circuit circuitAsLeft(const Level& level);
void rememberCircuit(const Level& level, const Circuit& circuit);

bool hasPassed(const Level& level);
Par bestScores(const Level& level);
/// Whether each best is as good as its par.
bool isAtPar(const Level& level);
/// The one that made a best score.
std::optional<Circuit> bestCircuit(const Level& level, std::size_t score);
void rememberPass(const Level& level, const Circuit& circuit, const Scores& scores);

/// The chips that were made in the campaign's levels before this one, and the solutions of those on the bench.
std::vector<Circuit> chipsEarnedBefore(const Level& level);

}  // namespace robugs
