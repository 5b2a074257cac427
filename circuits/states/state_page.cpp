#include "circuits/states/state_page.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

#include "circuits/board/board_session.h"
#include "circuits/states/state_session.h"
#include "circuits/states/state_view.h"
#include "ui/controls.h"
#include "ui/text.h"
#include "ui/theme.h"

namespace robugs {

StatePage::StatePage(StateSession& session, QWidget* parent)
    : QWidget(parent),
      session_(session),
      view_(new StateView(session)),
      account_(makeParagraph("states.account")),
      row_(makeRow(nullptr, 8, {10, 4, 6, 4})),
      list_(new QListWidget) {
    account_->setForegroundRole(QPalette::PlaceholderText);
    account_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row_->addWidget(account_, 1);
    list_->setObjectName("states.warnings");
    list_->setAccessibleName(tr("Warnings"));
    list_->setToolTip(tr("Things that are allowed, but perhaps not meant. Click one to select it."));
    list_->setTextElideMode(Qt::ElideMiddle);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QBoxLayout* column = makeColumn(this);
    column->addWidget(view_, 1);
    column->addWidget(list_);
    column->addLayout(row_);
    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0 && list_->hasFocus()) view_->goTo(warnings_[row].place);
    });
    connect(list_, &QListWidget::clicked, this,
            [this](const QModelIndex& row) { view_->goTo(warnings_[row.row()].place); });
    connect(&session, &StateSession::machineChanged, this, &StatePage::followMachine);
    followMachine();
}

void StatePage::offer(QAction* action) {
    QToolButton* button = makeActionButton(action, Qt::ToolButtonTextOnly);
    row_->addWidget(button);
    connect(action, &QAction::visibleChanged, button, [button, action] { button->setVisible(action->isVisible()); });
}

void StatePage::followMachine() {
    constexpr int kMostRowsShown = 3;
    list_->clear();
    const bool isDrawn = session_.board().showsStates() && !session_.isDiscovered();
    warnings_ = isDrawn ? warningsOf(session_.machine()) : std::vector<DiagramWarning>();
    for (const DiagramWarning& warning : warnings_)
        (new QListWidgetItem(themedIcon("view-warning"), toQString(warning.text), list_))
            ->setToolTip(plainToolTip(toQString(warning.text)));
    list_->setHidden(warnings_.empty());
    list_->setFixedHeight(std::min(list_->count(), kMostRowsShown) * list_->sizeHintForRow(0) + 2);
    const QString rule = tr("If no arrow applies, it stays in its state.");
    account_->setText(isDrawn ? tr("The first arrow that applies is taken.") + ' ' + rule
                              : tr("These are the fewest states that act as its gates do.") + ' ' + rule);
}

}  // namespace robugs
