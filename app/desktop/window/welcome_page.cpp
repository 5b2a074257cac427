#include "app/desktop/window/welcome_page.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

#include "ui/controls.h"
#include "ui/theme.h"

namespace robugs {

WelcomePage::WelcomePage() : buttons_(new QHBoxLayout) {
    auto* logo = new QLabel;
    logo->setPixmap(themedIcon("robugs").pixmap(96));
    auto* heading = new QLabel(tr("<h2>Wire a robug, and give it a world</h2>"));
    auto* advice = new QLabel(tr("Take an example from the library, or drop a .rb or .pf file here."));
    advice->setForegroundRole(QPalette::PlaceholderText);

    auto* column = new QVBoxLayout(this);
    column->setSpacing(18);
    column->addStretch(2);
    column->addWidget(logo, 0, Qt::AlignHCenter);
    column->addWidget(heading, 0, Qt::AlignHCenter);
    column->addLayout(buttons_);
    column->addWidget(advice, 0, Qt::AlignHCenter);
    column->addStretch(3);
    buttons_->addStretch();
    buttons_->addStretch();
}

void WelcomePage::offer(QAction* action) {
    QToolButton* button = makeActionButton(action, Qt::ToolButtonTextUnderIcon);
    button->setIconSize({36, 36});
    button->setMinimumWidth(130);
    buttons_->insertWidget(buttons_->count() - 1, button);
}

}  // namespace robugs
