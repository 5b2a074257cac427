#pragma once

#include <QMargins>
#include <QString>

class QAction;
class QBoxLayout;
class QLabel;
class QProgressBar;
class QPushButton;
class QScrollArea;
class QSpinBox;
class QToolButton;
class QWidget;

// The small widgets that bars and dialogs share. Labels hold plain text.

namespace robugs {

QToolButton* makeActionButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon);
/// Flat, and with only the icon. `action` may be null.
QToolButton* makePanelButton(QAction* action);
/// Return does not press it. `name` is its object name, here and below.
QPushButton* makeButton(const QString& name, const QString& text, const QString& tip);
QSpinBox* makeSpinBox(const QString& name, const QString& tip, int least, int most, int value);
/// A hairline without text. `title` is for screen readers.
QProgressBar* makeThinProgress(const QString& title, const QString& tip);
/// It wraps.
QLabel* makeParagraph(const QString& name, const QString& text = {});
QLabel* makeStrongLabel();
QLabel* makeFaintLabel(const QString& text);
/// A hairline across a column.
QWidget* makePanelRule();
/// It has no frame, takes no focus, and fits `content` to its width.
QScrollArea* makeScrollArea(QWidget* content);
/// Layouts that are tight unless told otherwise. `owner` may be null.
QBoxLayout* makeColumn(QWidget* owner, int spacing = 0, QMargins margins = {});
QBoxLayout* makeRow(QWidget* owner, int spacing = 0, QMargins margins = {});

}  // namespace robugs
