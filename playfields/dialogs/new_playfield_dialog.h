#pragma once

#include <QDialog>

#include "core/world/playfield.h"

class QButtonGroup;
class QLineEdit;
class QSpinBox;

namespace robugs {

/// Asks for the name, size and rules of an empty playfield. Its fields' object names are "name", "width" and "height",
/// and "preset0" and so on.
class NewPlayfieldDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewPlayfieldDialog(QWidget* parent = nullptr);

    Playfield playfield() const;

private:
    QLineEdit* name_;
    QSpinBox* width_;
    QSpinBox* height_;
    QButtonGroup* presets_;
};

}  // namespace robugs
