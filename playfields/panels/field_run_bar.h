#pragma once

#include <QWidget>

class QLabel;
class QSlider;

namespace robugs {

class PlayfieldDocument;

/// Run, step, run to a tick, reset and speed, with the tick, the population and the ticks per second.
/// The readouts' object names are "tick", "population" and "ticksPerSecond"; the slider's is "speed".
class FieldRunBar : public QWidget {
    Q_OBJECT

public:
    /// The actions belong to `owner`.
    FieldRunBar(PlayfieldDocument& document, QWidget* owner);

    const QList<QAction*>& menuActions() const { return actions_; }

private:
    void makeActions(QWidget* owner);
    QLabel* addReadout(const QString& name, const QString& caption, const QString& tip, const QString& widest);
    void askForTick();
    void followPace();
    void followFrame();

    PlayfieldDocument& document_;
    QList<QAction*> actions_;
    QAction* run_ = nullptr;
    QAction* step_ = nullptr;
    QAction* runTo_ = nullptr;
    QAction* reset_ = nullptr;
    QSlider* speed_;
    QLabel* speedCaption_ = nullptr;
    QLabel* season_ = nullptr;
    QLabel* tick_ = nullptr;
    QLabel* population_ = nullptr;
    QLabel* ticksPerSecond_ = nullptr;
};

}  // namespace robugs
