#pragma once

#include <QObject>
#include <QPointer>
#include <optional>

#include "core/lessons/lesson.h"
#include "ui/editor.h"

namespace robugs {

class CircuitDocument;
class MainWindow;
class PlayfieldDocument;

/// A lesson's two tabs in a window: the learner's circuit, and beside it the playfield that it is tried on.
/// Either comes back when it is needed, if the user has closed it.
class LessonStage : public QObject {
    Q_OBJECT

public:
    LessonStage(MainWindow& window, QObject* parent);

    /// In place of the lesson before.
    void open(const Lesson& lesson);
    /// Runs the circuit on a fresh playfield. `decided` follows when the run has been seen.
    void tryCircuit();
    /// An edit that can be undone.
    void startOver();

Q_SIGNALS:
    /// There is a fresh playfield.
    void laidOut();
    void decided(const robugs::Attempt& attempt);

private:
    CircuitDocument& circuit();
    PlayfieldDocument& layOutPlayfield();
    /// The playfield's own Run and Step must not run a circuit that has since been edited.
    void catchUp(PlayfieldDocument& world, bool isFromStart);
    void follow(PlayfieldDocument& world);

    MainWindow& window_;
    const Lesson* lesson_ = nullptr;
    QPointer<Editor> board_;
    QPointer<Editor> field_;
    Circuit circuitInField_;
    std::optional<Attempt> playing_;
};

}  // namespace robugs
