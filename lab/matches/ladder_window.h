#pragma once

#include <vector>

#include "lab/matches/match_window.h"

class QComboBox;
class QGridLayout;
class QLabel;

namespace robugs {

class Document;

/// Plays one robug against each rung of the ladder, and shows how far it climbs. The object names of its verdict and
/// the line under it are "verdict" and "advice".
class LadderWindow : public MatchWindow {
    Q_OBJECT

public:
    LadderWindow(QWidget* parent, LabHost& host);

    /// Starts afresh, with the robug as it is now.
    void challenge(const std::shared_ptr<Document>& robug);

protected:
    void play() override;
    void showResults() override;

private:
    struct Rung {
        QLabel* mark;
        QLabel* name;
        QLabel* share;
        QLabel* tally;
        GameTable* games;
    };

    void addRung(QGridLayout& grid, int number);
    const QList<Entrant>& opponents() const;
    QString verdict(const QString& name, int climbed) const;

    std::weak_ptr<Document> document_;
    Entrant challenger_;
    QComboBox* ladder_;
    ElidedText* verdict_;
    ElidedText* advice_;
    std::vector<Rung> rungs_;  ///< from the bottom
};

}  // namespace robugs
