#pragma once

#include <QObject>

#include "core/circuit/circuit.h"

class QAction;
class QMenu;

namespace robugs {

class BoardSession;

/// Goes into the selection, if that is one chip.
bool openSelectedChip(BoardSession& session);

/// The Chip menu of one circuit editor.
class ChipActions : public QObject {
    Q_OBJECT

public:
    /// The actions belong to `editor`.
    ChipActions(BoardSession& session, QWidget* editor);

    QMenu* menu() const { return menu_; }
    /// The chips that can be added: the circuit's own, the library's, and one from a file.
    QMenu* choices() const { return choices_; }
    /// Puts a circuit in the user's hand, to be put down as a chip.
    void pickUp(Circuit chip);

Q_SIGNALS:
    void picked();
    void fileRequested();
    void saveRequested(const robugs::Circuit& chip);

private:
    void listChoices();
    void unpack();
    void save();
    void movePin(int places);

    BoardSession& session_;
    QMenu* menu_;
    QMenu* choices_;
    QAction* fromFile_;
    QAction* machine_;
    QAction* make_;
};

}  // namespace robugs
