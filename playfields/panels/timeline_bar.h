#pragma once

#include <QList>
#include <QWidget>

class QToolButton;

namespace robugs {

class FieldCamera;
class PlayfieldDocument;

/// The timeline of one view, with its buttons, and the pauses that its tracked robug may cause.
/// Its actions' ids are "playfield." and stepBack, oldest, newest, cancelSeek, pauseOnDeath, pauseOnBirth or memory.
class TimelineBar : public QWidget {
    Q_OBJECT

public:
    /// The actions belong to `owner`.
    TimelineBar(PlayfieldDocument& document, const FieldCamera& camera, QWidget* owner);

    const QList<QAction*>& menuActions() const { return actions_; }

private:
    void makeActions(QWidget* owner);
    void followDocument();
    void sendPauseConditions();
    void askForBudget();
    void applyBudget();

    PlayfieldDocument& document_;
    const FieldCamera& camera_;
    QAction* stepBack_ = nullptr;
    QAction* oldest_ = nullptr;
    QAction* newest_ = nullptr;
    QAction* cancel_ = nullptr;
    QAction* pauseOnDeath_ = nullptr;
    QAction* pauseOnBirth_ = nullptr;
    QAction* memory_ = nullptr;
    QToolButton* newestButton_ = nullptr;
    QToolButton* cancelButton_ = nullptr;
    QList<QAction*> actions_;
};

}  // namespace robugs
