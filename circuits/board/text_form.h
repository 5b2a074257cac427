#pragma once

#include <QString>
#include <initializer_list>
#include <string_view>
#include <utility>

class QDialog;
class QLineEdit;
class QWidget;

namespace robugs {

using TextFields = std::initializer_list<std::pair<QString, QWidget*>>;

/// With OK and Cancel. It deletes itself. `id` is its object name.
QDialog* openTextDialog(QWidget* parent, const QString& id, const QString& title, TextFields fields);
QLineEdit* selectedLine(std::string_view text, const QString& tip);

}  // namespace robugs
