#pragma once

#include <QWidget>

#include "core/breeding/settings.h"
#include "core/history/frame.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;
class QSpinBox;

namespace robugs {

class EntrantList;
class FieldIndex;
class LabHost;
struct Headcount;

/// What to breed, and for what. Its controls' object names are "design", "goal", "ticks", "seeds", "evaluations",
/// "keepBody", "addPlayfields", "playfields", and those of an EntrantList.
class BreedForm : public QWidget {
    Q_OBJECT

public:
    explicit BreedForm(LabHost& host);

    /// Offers the commonest designs that robugs have, and chooses `wanted` if any robug has it. The goal of
    /// winning is offered if the playfield can host a match.
    void offerDesigns(const FieldIndex& index, const std::string& wanted);
    /// Chooses to pass its challenge, or to win games, where the playfield of `offerDesigns` is made for that.
    void suggestGoal(const Playfield& playfield);
    /// Why nothing can score on the playfield of `offerDesigns`. Empty if something may.
    QString warning() const;
    /// The part of that which rules a search out.
    QString refusal() const;
    /// The design is empty if there is none to choose.
    BreedSettings settings() const;
    /// Those that are ticked, on which candidates are tried as well.
    std::vector<PlayfieldPtr> otherPlayfields() const;
    /// What a goal's score counts.
    static QString nameOf(Goal goal);
    static QString nameOf(const BreedSettings& settings);

Q_SIGNALS:
    /// By the user.
    void choiceChanged();

private:
    void offerWins(const Playfield& playfield, const Headcount& headcount);
    void offerChallenge(const Playfield& playfield);
    void addPlayfield(const QString& path, Playfield playfield);
    bool isChallenge() const;
    void followGoal();

    QComboBox* design_;
    QComboBox* goal_;
    EntrantList* opponents_;
    QSpinBox* ticks_;
    QSpinBox* seeds_;
    QSpinBox* evaluations_;
    QCheckBox* keepsBody_;
    QPushButton* addPlayfields_;
    QListWidget* otherList_;
    std::vector<PlayfieldPtr> others_;  ///< one for each of its rows
    std::optional<BreedSettings> challenge_;
    QLabel* origin_;
    bool hasFood_ = true;  ///< or may come to have some
    bool canHostMatch_ = false;
    int gameTicks_ = 0;  ///< of a whole game on this playfield
};

}  // namespace robugs
