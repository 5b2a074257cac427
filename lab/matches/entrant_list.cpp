#include "lab/matches/entrant_list.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QToolButton>

#include "lab/lab_host.h"
#include "ui/controls.h"
#include "ui/text.h"

namespace robugs {
namespace {

/// The last of a name keeps it, since the library's come last. The others get their folder, or else a number.
QList<Entrant> toldApart(QList<Entrant> entrants) {
    QSet<QString> taken;
    for (qsizetype i = entrants.size() - 1; i >= 0; --i) {
        Entrant& entrant = entrants[i];
        const QString name = entrant.name.simplified();
        const QFileInfo file(entrant.key);
        entrant.name = name;
        if (taken.contains(name) && file.isAbsolute())
            entrant.name = QString("%1 (%2)").arg(name, file.dir().dirName());
        for (int number = 2; taken.contains(entrant.name); ++number)
            entrant.name = QString("%1 (%2)").arg(name, QString::number(number));
        taken.insert(entrant.name);
    }
    return entrants;
}

}  // namespace

EntrantList::EntrantList(LabHost& host, const QString& title, const QString& tip) : list_(new QListWidget) {
    auto* label = new QLabel(title);
    label->setBuddy(list_);
    list_->setObjectName("entrants");
    list_->setToolTip(tip);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    list_->setMinimumHeight(5 * fontMetrics().height());
    QPushButton* more = makeButton("addEntrants", tr("Add Fi&les…"), tr("Adds robugs from .rb files to the list."));
    auto* ticks = new QHBoxLayout;
    const auto addTicker = [this, ticks](const QString& name, const QString& text, const QString& help,
                                         const auto& whom) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setText(text);
        button->setToolTip(help);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        connect(button, &QToolButton::clicked, this, [this, whom] { tickOnly(whom()); });
        ticks->addWidget(button);
        return button;
    };
    addTicker("tickAll", tr("All"), tr("Ticks every robug."), [this] { return added_ + offered_; });
    addTicker("tickNone", tr("None"), tr("Takes every tick away."), [] { return QList<Entrant>(); });
    onlyFiles_ = addTicker("tickFiles", tr("Only Files"), tr("Ticks the files that you have added, and no others."),
                           [this] { return added_; });
    onlyFiles_->setEnabled(false);
    QBoxLayout* column = makeColumn(this, 2);
    column->addWidget(label);
    column->addWidget(list_, 1);
    column->addLayout(ticks);
    column->addWidget(more);
    connect(more, &QPushButton::clicked, this, [this, &host] {
        host.askForRobugs(window(),
                          [this](const QString& path, Circuit circuit) { add(fileEntrant(path, std::move(circuit))); });
    });
    connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const QString key = item->data(Qt::UserRole).toString();
        if (item->checkState() == Qt::Checked)
            ticked_.insert(key);
        else
            ticked_.remove(key);
        Q_EMIT choiceChanged();
    });
}

void EntrantList::offer(QList<Entrant> entrants) {
    offered_ = std::move(entrants);
    fill();
}

void EntrantList::add(const Entrant& entrant) {
    added_.removeIf([&entrant](const Entrant& other) { return other.key == entrant.key; });
    added_.append(entrant);
    onlyFiles_->setEnabled(true);
    tick({entrant});
    list_->scrollToTop();
}

void EntrantList::tick(const QList<Entrant>& entrants) {
    for (const Entrant& entrant : entrants) ticked_.insert(entrant.key);
    fill();
}

void EntrantList::tickOnly(const QList<Entrant>& entrants) {
    ticked_.clear();
    tick(entrants);
}

QList<Entrant> EntrantList::chosen() const {
    QList<Entrant> all = toldApart(added_ + offered_);
    all.removeIf([this](const Entrant& entrant) { return !ticked_.contains(entrant.key); });
    return all;
}

// The rows are used again, so that the list neither scrolls nor loses a click that is under way.
void EntrantList::fill() {
    const QList<Entrant> all = toldApart(added_ + offered_);
    {
        const QSignalBlocker quiet(list_);
        while (list_->count() > all.size()) delete list_->item(list_->count() - 1);
        for (int row = 0; row < all.size(); ++row) {
            QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
            item->setText(all[row].name.simplified());
            item->setToolTip(plainToolTip(all[row].origin));
            item->setData(Qt::UserRole, all[row].key);
            item->setCheckState(ticked_.contains(all[row].key) ? Qt::Checked : Qt::Unchecked);
        }
    }
    Q_EMIT choiceChanged();
}

}  // namespace robugs
