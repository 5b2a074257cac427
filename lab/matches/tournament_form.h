#pragma once

#include <QWidget>

#include "lab/matches/match_job.h"

class QComboBox;
class QSpinBox;

namespace robugs {

class Document;
class EntrantList;
class LabHost;

/// Where a tournament is played, and by whom. Its controls' object names are "arena", "addArena", "seeds" and
/// "firstSeed", and those of an EntrantList.
class TournamentForm : public QWidget {
    Q_OBJECT

public:
    explicit TournamentForm(LabHost& host);

    /// Offers the robugs and playfields that are open, as they are now.
    void refresh();
    /// Ticks one that is open.
    void enter(const Document& robug);
    MatchJob::Plan plan() const;
    QString arenaName() const;

Q_SIGNALS:
    void changed();

private:
    struct ArenaChoice {
        QString key;
        QString name;
        PlayfieldPtr playfield;
    };

    void addArenaFile(const QString& path, Playfield arena);

    LabHost& host_;
    QComboBox* arena_;
    EntrantList* entrants_;
    QSpinBox* seeds_;
    QSpinBox* firstSeed_;
    QList<Entrant> library_;
    QList<ArenaChoice> keptArenas_;  ///< the examples, and files
    QList<ArenaChoice> arenas_;      ///< those, and then the open ones
};

}  // namespace robugs
