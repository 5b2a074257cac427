#include "playfields/panels/panel_parts.h"

#include <QLabel>
#include <QLocale>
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

QString groupedNumber(std::uint64_t number) {
    const QLocale user;
    return (user.language() == QLocale::C ? QLocale(QLocale::English) : user).toString(qulonglong{number});
}

}  // namespace robugs
