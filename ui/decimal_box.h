#pragma once

#include <QDoubleSpinBox>

namespace robugs {

/// Takes either a full stop or a comma for the decimal mark, in any locale. Qt's own box would drop the other one, and
/// read 0.5 in German or 0,5 in English as 5.
class DecimalBox : public QDoubleSpinBox {
public:
    QValidator::State validate(QString& text, int& position) const override {
        for (const char mark : {'.', ','}) text.replace(mark, locale().decimalPoint());
        return QDoubleSpinBox::validate(text, position);
    }
};

}  // namespace robugs
