#include "ui/controls.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace robugs {

QToolButton* makePanelButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setIconSize({20, 20});
    button->setMinimumSize(30, 30);
    return button;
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
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * 0.9);
    label->setFont(font);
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

}  // namespace robugs
