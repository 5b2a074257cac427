#pragma once

#include <QDialog>

#include "core/world/playfield.h"

class QLineEdit;
class QSpinBox;

namespace robugs {

/// Asks for the name and size of an empty playfield. Its fields' object names are "name", "width" and "height".
class NewPlayfieldDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewPlayfieldDialog(QWidget* parent = nullptr);

    Playfield playfield() const;

private:
    QLineEdit* name_;
    QSpinBox* width_;
    QSpinBox* height_;
};

}  // namespace robugs
