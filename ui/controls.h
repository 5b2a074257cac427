#pragma once

#include <QString>
#include <cstdint>

class QAction;
class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;
class QToolButton;
class QWidget;

// The small widgets that bars and dialogs share. Labels hold plain text.

namespace robugs {

QToolButton* makePanelButton(QAction* action);
/// Return does not press it. `name` is its object name, here and below.
QPushButton* makeButton(const QString& name, const QString& text, const QString& tip);
QSpinBox* makeSpinBox(const QString& name, const QString& tip, int least, int most, int value);
/// A hairline without text. `title` is for screen readers.
QProgressBar* makeThinProgress(const QString& title, const QString& tip);
QLabel* makeStrongLabel();
QLabel* makeFaintLabel(const QString& text);
/// A hairline across a column.
QWidget* makePanelRule();

}  // namespace robugs
