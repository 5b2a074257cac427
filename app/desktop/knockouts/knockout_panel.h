#pragma once

#include <QPointer>
#include <QWidget>
#include <memory>

#include "circuits/understanding/part_worth.h"
#include "core/breeding/knockouts.h"

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace robugs {

class CircuitEditor;
class ElidedText;
class PlayfieldDocument;
class Workbench;

/// Tries an editor's circuit on a playfield without each of its parts, and tints the board by what they are worth.
/// Its action is "circuit.knockouts". Its controls' object names start with "knockouts.": playfield, goal, ticks,
/// seeds, run, summary and part.
class KnockoutPanel : public QWidget {
    Q_OBJECT

public:
    /// It adds itself to the editor.
    KnockoutPanel(CircuitEditor& editor, const Workbench& workbench);

    /// The playfield to try first. May be null.
    void setHome(PlayfieldDocument* world);
    PlayfieldDocument* home() const;

private:
    void setOpen(bool isOpen);
    void offerPlayfields();
    void suggestAim();
    KnockoutSettings settings() const;
    void run();
    /// The results show only while they are those of the circuit on the board.
    void present();
    void describeSelection();

    CircuitEditor& editor_;
    const Workbench& workbench_;
    QComboBox* playfield_;
    QComboBox* goal_;
    QSpinBox* ticks_;
    QSpinBox* seeds_;
    QPushButton* run_;
    QLabel* summary_;
    QWidget* legend_;
    ElidedText* part_;
    QList<QPointer<PlayfieldDocument>> offered_;
    QPointer<PlayfieldDocument> home_;
    QPointer<PlayfieldDocument> aimedAt_;
    std::shared_ptr<const Circuit> tried_;
    PartWorths worths_;
    QString outcome_;
};

}  // namespace robugs
