#pragma once

#include <QString>
#include <cstdint>

class QAction;
class QLabel;
class QToolButton;
class QWidget;

// The small widgets that the playfield's bars and dialogs share. Labels hold plain text.

namespace robugs {

QToolButton* makePanelButton(QAction* action);
QLabel* makeStrongLabel();
QLabel* makeFaintLabel(const QString& text);
/// A hairline across a column.
QWidget* makePanelRule();

/// A count with its thousands set apart, even where the user's locale would not.
QString groupedNumber(std::uint64_t number);

}  // namespace robugs
