#pragma once

#include <QSet>
#include <QWidget>

#include "lab/matches/entrant.h"

class QListWidget;
class QToolButton;

namespace robugs {

class LabHost;

/// Robugs to tick, over buttons that tick many and ask for more. Their object names are "entrants", "tickAll",
/// "tickNone", "tickFiles" and "addEntrants".
class EntrantList : public QWidget {
    Q_OBJECT

public:
    EntrantList(LabHost& host, const QString& title, const QString& tip);

    /// Replaces all but those that were added. Ticks stay, by key.
    void offer(QList<Entrant> entrants);
    void tick(const QList<Entrant>& entrants);
    /// In the order of the list.
    QList<Entrant> chosen() const;

Q_SIGNALS:
    void choiceChanged();

private:
    /// Puts one above those that are offered, ticked, in place of any with its key.
    void add(const Entrant& entrant);
    void tickOnly(const QList<Entrant>& entrants);
    void fill();

    QListWidget* list_;
    QToolButton* onlyFiles_ = nullptr;
    QList<Entrant> added_;
    QList<Entrant> offered_;
    QSet<QString> ticked_;
};

}  // namespace robugs
