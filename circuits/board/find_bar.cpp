#include "circuits/board/find_bar.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

#include "ui/actions.h"
#include "ui/controls.h"
#include "ui/keys.h"

namespace robugs {

FindBar::FindBar(Finder finder) : finder_(std::move(finder)), text_(new QLineEdit), count_(makeFaintLabel({})) {
    text_->setObjectName("circuit.find.text");
    text_->setAccessibleName(tr("Find"));
    text_->setPlaceholderText(tr("Find by name, label or kind"));
    text_->setToolTip(tr("All that matches is selected. Enter goes from one to the next, and Escape closes this."));
    count_->setObjectName("circuit.find.count");
    QBoxLayout* row = makeRow(this, 8, {6, 3, 4, 3});
    row->addWidget(text_, 1);
    row->addWidget(count_);
    row->addWidget(makePanelButton(makeAction(
        this, {"circuit.find.close", tr("Close"), tr("Stop finding."), "view-close"}, [this] { finish(); })));
    hide();
    connect(text_, &QLineEdit::textEdited, this, [this] { search(kAll); });
}

void FindBar::open() {
    show();
    text_->setFocus();
    text_->selectAll();
    count_->clear();
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    if (isEnterKey(event->key())) search(turn_ + 1);
    if (event->key() == Qt::Key_Escape) finish();
}

void FindBar::search(int turn) {
    turn_ = turn;
    const int found = finder_(text_->text(), turn);
    if (found == 0)
        count_->setText(text_->text().trimmed().isEmpty() ? QString() : tr("Nothing found"));
    else
        count_->setText(turn == kAll ? tr("%L1 found").arg(found) : tr("%L1 of %L2").arg(turn % found + 1).arg(found));
}

void FindBar::finish() {
    Q_EMIT closed();
    hide();
}

}  // namespace robugs
