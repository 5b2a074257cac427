#pragma once

#include <QWidget>

#include "core/world/playfield.h"

class QComboBox;
class QLineEdit;
class QMenu;
class QToolButton;

namespace robugs {

/// One thing that an experiment varies, and its values. Its controls' object names are "vary", "values" and
/// "pickValues", each followed by its number.
class FactorRow : public QWidget {
    Q_OBJECT

public:
    /// They are numbered from 1.
    explicit FactorRow(int number);

    /// Offers the options and the playfield's designs, and shows `varied`.
    void offer(const Playfield& playfield, const Varied& varied);
    /// Its key is empty if nothing is varied.
    Varied varied() const;
    /// Adds a value, unless it is there.
    void addValue(const std::string& value);

Q_SIGNALS:
    void edited();
    /// The user wants robugs from files to stand in for the design.
    void filesWanted();

private:
    void setValues(const std::vector<std::string>& values);
    void followKey();
    void suggestValues();
    void fillMenu();

    QComboBox* key_;
    QLineEdit* values_;
    QToolButton* pick_;
    QMenu* menu_;
    Rules rules_;
    std::vector<std::string> designs_;
};

}  // namespace robugs
