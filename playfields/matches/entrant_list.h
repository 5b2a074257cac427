#pragma once

#include <QSet>
#include <QWidget>

#include "playfields/matches/entrant.h"

class QListWidget;

namespace robugs {

/// Robugs to tick, over a button that asks for more. Their object names are "entrants" and "addEntrants".
class EntrantList : public QWidget {
    Q_OBJECT

public:
    EntrantList(const QString& title, const QString& tip);

    /// Replaces all but those that were added. Ticks stay, by key.
    void offer(QList<Entrant> entrants);
    /// Puts one at the top, ticked, in place of any with its key.
    void add(const Entrant& entrant);
    void tick(const QList<Entrant>& entrants);
    /// In the order of the list.
    QList<Entrant> chosen() const;

Q_SIGNALS:
    void choiceChanged();
    void filesWanted();

private:
    void fill();

    QListWidget* list_;
    QList<Entrant> added_;
    QList<Entrant> offered_;
    QSet<QString> ticked_;
};

}  // namespace robugs
