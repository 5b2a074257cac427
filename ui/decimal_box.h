#pragma once

#include <QDoubleSpinBox>

namespace robugs {

/// Takes a full stop for the decimal mark in any locale, since the files and the help write 0.5 that way.
/// In German, Qt's own box would read that as 5.
class DecimalBox : public QDoubleSpinBox {
public:
    QValidator::State validate(QString& text, int& position) const override {
        return QDoubleSpinBox::validate(text.replace('.', locale().decimalPoint()), position);
    }
};

}  // namespace robugs
