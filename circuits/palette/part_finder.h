#pragma once

#include <QFrame>
#include <vector>

#include "circuits/palette/part_choices.h"
#include "circuits/render/part_art.h"

class QLabel;
class QLineEdit;
class QListWidget;

namespace robugs {

class BoardSession;
class BoardView;
struct PartShape;

/// A box over the board in which a part is added by typing its name. It is called "circuit.finder".
class PartFinder : public QFrame {
    Q_OBJECT

public:
    /// It belongs to the view, and is hidden until it is opened.
    PartFinder(BoardSession& session, BoardView& view);

    void open();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showChoices();
    void addChosen();
    Point placeFor(const PartShape& shape) const;

    BoardSession& session_;
    BoardView& view_;
    PartArt art_;
    QLineEdit* line_;
    QListWidget* list_;
    QLabel* noMatch_;
    std::vector<PartChoice> choices_;
    Point pointed_;  // when it was opened
};

}  // namespace robugs
