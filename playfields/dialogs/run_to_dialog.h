#pragma once

#include <QDialog>

class QDoubleSpinBox;
class QLabel;

namespace robugs {

class PlayfieldDocument;

/// Asks for a tick, in the box "goal", and takes the playfield there when it is accepted.
class RunToDialog : public QDialog {
    Q_OBJECT

public:
    RunToDialog(PlayfieldDocument& document, QWidget* parent);

    void accept() override;

private:
    void explain();

    PlayfieldDocument& document_;
    QDoubleSpinBox* goal_;
    QLabel* outlook_;
    QPushButton* go_ = nullptr;
};

}  // namespace robugs
