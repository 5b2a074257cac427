#pragma once

#include <QDialog>

#include "core/world/playfield.h"

class QButtonGroup;
class QComboBox;
class QLineEdit;
class QSpinBox;

namespace robugs {

/// Asks for the name, size, walls and rules of a playfield. Its fields' object names are "name", "width", "height",
/// "walls", and "preset0" and so on.
class NewPlayfieldDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewPlayfieldDialog(QWidget* parent = nullptr);

    Playfield playfield() const;

private:
    QLineEdit* name_;
    QSpinBox* width_;
    QSpinBox* height_;
    QComboBox* walls_;
    std::uint64_t seed_;
    QButtonGroup* presets_;
};

}  // namespace robugs
