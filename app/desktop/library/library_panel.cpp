#include "app/desktop/library/library_panel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

#include "app/desktop/library/example_list.h"
#include "ui/actions.h"
#include "ui/controls.h"

namespace robugs {

LibraryPanel::LibraryPanel(QWidget* parent)
    : QWidget(parent),
      shelves_(new QTabWidget),
      about_(makeParagraph({})),
      open_(makeAction(this,
                       {"library.open", tr("Open a Copy"),
                        tr("Open this example, to take apart and change as you like."), "file-open"},
                       [this] { Q_EMIT openRequested(chosen()->content()); })),
      place_(makeAction(
          this, {"library.place", tr("Place"), tr("Pick this robug up, to drop it on a playfield."), "document-robug"},
          [this] { Q_EMIT placeRequested(std::get<Circuit>(chosen()->content())); })) {
    shelves_->setDocumentMode(true);
    shelves_->tabBar()->setExpanding(true);
    addShelf("robugs", tr("Robugs"), tr("Circuits to take apart or to drop on a playfield"));
    addShelf("chips", tr("Chips"), tr("Building blocks to drag onto a robug's board"));
    addShelf("playfields", tr("Playfields"), tr("Worlds that are ready to run"));
    about_->setMargin(6);

    QBoxLayout* buttons = makeRow(nullptr, 6, {6, 0, 6, 2});
    for (QAction* action : {open_, place_}) {
        QToolButton* button = makeActionButton(action);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        button->setMinimumHeight(fontMetrics().height() + 12);
        buttons->addWidget(button);
    }
    QBoxLayout* column = makeColumn(this, 2);
    column->addWidget(shelves_, 1);
    column->addWidget(about_);
    column->addLayout(buttons);

    connect(shelves_, &QTabWidget::currentChanged, this, &LibraryPanel::showChosen);
    showChosen();
}

QSize LibraryPanel::sizeHint() const {
    return {260, 500};
}

void LibraryPanel::addShelf(const QString& folder, const QString& title, const QString& tip) {
    auto* list = new ExampleList(folder);
    list->addActions({open_, place_});
    list->setContextMenuPolicy(Qt::ActionsContextMenu);
    shelves_->setTabToolTip(shelves_->addTab(list, title), tip);
    connect(list, &ExampleList::chosenChanged, this, &LibraryPanel::showChosen);
    connect(list, &ExampleList::chosenActivated, open_, &QAction::trigger);
    connect(list, &ExampleList::chosenDropped, this,
            [this](QPoint at) { Q_EMIT exampleDropped(chosen()->content(), at); });
}

const Example* LibraryPanel::chosen() const {
    return qobject_cast<ExampleList*>(shelves_->currentWidget())->chosen();
}

void LibraryPanel::showChosen() {
    const Example* example = chosen();
    about_->setText(example != nullptr ? example->about()
                                       : tr("Click an example to read about it, or drag a robug onto a playfield."));
    open_->setEnabled(example != nullptr);
    place_->setEnabled(example != nullptr && std::holds_alternative<Circuit>(example->sample()));
}

}  // namespace robugs
