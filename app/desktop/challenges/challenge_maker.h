#pragma once

#include <QDialog>
#include <QPointer>

#include "core/world/challenge.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QListWidget;
class QPlainTextEdit;
class QSpinBox;

namespace robugs {

class MainWindow;
class PlayfieldDocument;

/// Makes a new challenge of a playfield, or changes the one that it is. Its fields' names start with "maker.".
class ChallengeMaker : public QDialog {
    Q_OBJECT

public:
    ChallengeMaker(MainWindow& window, PlayfieldDocument& world);

    /// Stays open, and says why, unless the solution passes.
    void accept() override;

private:
    void layOutFields();
    void offerDesigns(const Challenge& given);
    void offerOpenTabs(const Challenge& given);
    void fillIn(const Challenge& given);
    Challenge draft() const;
    void publish(Challenge challenge, const Circuit& solution);

    MainWindow& window_;
    QPointer<PlayfieldDocument> world_;
    std::shared_ptr<const Playfield> playfield_;
    std::vector<std::shared_ptr<const Playfield>> openFields_;  ///< in the list after the cases that it has
    std::vector<std::shared_ptr<const Circuit>> openCircuits_;  ///< in the list after the design itself
    QFormLayout* form_;
    QComboBox* design_;
    QPlainTextEdit* task_;
    QPlainTextEdit* hints_;
    QComboBox* goal_;
    QPlainTextEdit* table_;
    QSpinBox* target_;
    QSpinBox* ticks_;
    QSpinBox* seeds_;
    QSpinBox* maxParts_;
    QListWidget* parts_;
    QListWidget* cases_;
    QComboBox* solution_;
    QCheckBox* startsEmpty_;
    QLabel* fault_;
};

}  // namespace robugs
