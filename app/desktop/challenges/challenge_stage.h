#pragma once

#include <QFutureWatcher>
#include <QPointer>

#include "app/desktop/challenges/levels.h"
#include "core/challenges/attempt.h"
#include "ui/editor.h"

namespace robugs {

class CircuitDocument;
class MainWindow;
class PlayfieldDocument;

/// A level's two tabs in a window: the player's circuit, and beside it the case that it is tried on. Either comes back
/// when it is needed, if the user has closed it. All cases are marked after each edit.
class ChallengeStage : public QObject {
    Q_OBJECT

public:
    ChallengeStage(MainWindow& window, QObject* parent);
    ~ChallengeStage() override;

    /// In place of the level before. False, with the cause shown, if it cannot be played.
    bool open(const Level& level);
    /// These need an open level.
    const Level& level() const { return level_; }
    std::size_t shownCase() const { return case_; }
    Trial shownTrial() const { return grader_->trialOf(case_, 0, nullptr); }
    /// Runs the circuit on a case, or else on one that it fails. `decided` follows when the run has been seen.
    void tryCircuit(std::optional<std::size_t> number = {});
    /// Asks for a file, and writes a web page that runs the circuit on the first case and gives its scores.
    void exportReplay();
    /// An edit that can be undone.
    void replaceCircuit(const QString& label, Circuit other);

    bool holds(const Editor& editor) const;
    /// Of the case that is shown. Null on the bench, or if the user has closed it.
    PlayfieldDocument* world() const;
    /// Brings the board forward, if that robug has its circuit. It must hold the editor.
    bool revealBoardOf(const Editor& field, RobugId robug);

Q_SIGNALS:
    /// A case stands at its start.
    void laidOut();
    void graded(const robugs::Grade& grade);
    void decided(const robugs::Attempt& attempt);

private:
    CircuitDocument& circuit();
    void followEdit();
    /// With what the circuit as it is now would do in the followed robug's place.
    void light(const PlayfieldDocument& world);
    void gradeInBackground();
    void accept(const Grade& grade, const Circuit& marked);
    /// Null on the bench, which needs no playfield.
    PlayfieldDocument* layOutCase(int run = 0, const Attempt& attempt = {});
    /// The playfield's own Run and Step must not run a circuit that has since been edited.
    void catchUp(PlayfieldDocument& world, bool isFromStart);
    void follow(PlayfieldDocument& world);

    MainWindow& window_;
    Level level_;
    std::shared_ptr<const Grader> grader_;
    std::size_t case_ = 0;
    QPointer<Editor> board_;
    QPointer<Editor> field_;
    Circuit circuitInField_;
    RobugId followed_ = 0;
    std::optional<Attempt> playing_;
    QFutureWatcher<Grade> grading_;
    Circuit circuitBeingGraded_;
};

}  // namespace robugs
