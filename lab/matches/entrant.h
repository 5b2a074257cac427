#pragma once

#include <QList>
#include <QString>
#include <memory>

#include "core/circuit/circuit.h"

namespace robugs {

struct Playfield;

/// A robug that can be entered in a match.
struct Entrant {
    QString key;  ///< the same as long as it comes from the same place
    QString name;
    QString origin;  ///< where it comes from, for a tooltip
    std::shared_ptr<const Circuit> circuit;
};

struct ExampleLadder {
    QString key;  ///< the arena's path among the examples
    std::shared_ptr<const Playfield> arena;
    QList<Entrant> rungs;  ///< weakest first
};

/// The main one is first.
const QList<ExampleLadder>& exampleLadders();
inline const QList<Entrant>& ladderRungs() {
    return exampleLadders().front().rungs;
}
/// One of the built-in examples, such as "hunter.rb". Throws Error if there is none.
Entrant libraryEntrant(const QString& fileName);
/// A file's name or a document's title, without ".rb".
QString entrantName(const QString& title);
Entrant fileEntrant(const QString& path, Circuit circuit);

}  // namespace robugs
