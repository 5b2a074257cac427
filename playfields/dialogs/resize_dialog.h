#pragma once

#include <QDialog>

class QButtonGroup;
class QLabel;
class QSpinBox;

namespace robugs {

class PlayfieldDocument;

/// Asks for a new size and for the part that stays in place, and resizes the playfield when it is accepted.
class ResizeDialog : public QDialog {
    Q_OBJECT

public:
    ResizeDialog(PlayfieldDocument& document, QWidget* parent);

    void accept() override;

private:
    QLayout* makeAnchorGrid();
    void showLoss();

    PlayfieldDocument& document_;
    QSpinBox* width_;
    QSpinBox* height_;
    QButtonGroup* anchors_;
    QLabel* loss_;
};

}  // namespace robugs
