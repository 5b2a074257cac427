#include "ui/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QToolButton>

#include "ui/painting.h"

namespace robugs {

QToolButton* makeActionButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    if (action != nullptr) button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    return button;
}

QToolButton* makePanelButton(QAction* action) {
    QToolButton* button = makeActionButton(action, Qt::ToolButtonIconOnly);
    button->setAutoRaise(true);
    button->setIconSize({20, 20});
    button->setMinimumSize(30, 30);
    return button;
}

QLabel* makeParagraph(const QString& name, const QString& text) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    return label;
}

QLabel* makeStrongLabel() {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    QFont font = label->font();
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
    return label;
}

QLabel* makeFaintLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setFont(scaledFont(label->font(), 0.9));
    return label;
}

QWidget* makePanelRule() {
    auto* rule = new QWidget;
    rule->setFixedHeight(1);
    rule->setBackgroundRole(QPalette::Mid);
    rule->setAutoFillBackground(true);
    return rule;
}

QPushButton* makeButton(const QString& name, const QString& text, const QString& tip) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(tip);
    button->setAutoDefault(false);
    return button;
}

QSpinBox* makeSpinBox(const QString& name, const QString& tip, int least, int most, int value) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setToolTip(tip);
    box->setRange(least, most);
    box->setValue(value);
    box->setCorrectionMode(QSpinBox::CorrectToNearestValue);
    return box;
}

QProgressBar* makeThinProgress(const QString& title, const QString& tip) {
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedHeight(4);
    bar->setStyleSheet(
        "QProgressBar { border: none; background: rgba(128, 136, 152, 50); }"
        "QProgressBar::chunk { background: #1FA98C; }");
    bar->setAccessibleName(title);
    bar->setToolTip(tip);
    return bar;
}

QScrollArea* makeScrollArea(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

QBoxLayout* makeColumn(QWidget* owner, int spacing, QMargins margins) {
    auto* box = new QBoxLayout(QBoxLayout::TopToBottom, owner);
    box->setContentsMargins(margins);
    box->setSpacing(spacing);
    return box;
}

QBoxLayout* makeRow(QWidget* owner, int spacing, QMargins margins) {
    QBoxLayout* box = makeColumn(owner, spacing, margins);
    box->setDirection(QBoxLayout::LeftToRight);
    return box;
}

}  // namespace robugs
