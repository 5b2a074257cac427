#include "app/desktop/library/library_panel.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

#include "app/desktop/library/example_list.h"
#include "app/desktop/library/own_folder.h"
#include "ui/actions.h"
#include "ui/controls.h"

namespace robugs {

LibraryPanel::LibraryPanel(QWidget* parent)
    : QWidget(parent),
      watch_(new OwnFolderWatch(this)),
      shelves_(new QTabWidget),
      about_(makeParagraph({})),
      open_(makeAction(this,
                       {"library.open", tr("Open a Copy"),
                        tr("Open this example, to take apart and change as you like."), "file-open"},
                       [this] { Q_EMIT openRequested(Example(*chosen())); })),
      place_(makeAction(
          this, {"library.place", tr("Place"), tr("Pick this robug up, to drop it on a playfield."), "document-robug"},
          [this] { Q_EMIT placeRequested(Circuit(*chosen()->circuit())); })) {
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
    auto* typed = new QLineEdit;
    typed->setObjectName("library.search");
    typed->setAccessibleName(tr("Search the library"));
    typed->setPlaceholderText(tr("Search"));
    typed->setToolTip(tr("Finds words in names, descriptions and groups."));
    QBoxLayout* top = makeRow(nullptr, 2, {6, 2, 4, 2});
    top->addWidget(typed, 1);
    top->addWidget(
        makePanelButton(makeAction(this,
                                   {"library.folder", tr("Your Folder…"),
                                    tr("Choose the folder whose files are listed here as yours."), "library-folder"},
                                   [this] { Q_EMIT folderRequested(); })));
    QBoxLayout* column = makeColumn(this, 2);
    column->addLayout(top);
    column->addWidget(shelves_, 1);
    column->addWidget(about_);
    column->addLayout(buttons);
    // Or it would have the focus of an empty window, and take its keys.
    setTabOrder(shelves_->tabBar(), typed);

    connect(shelves_, &QTabWidget::currentChanged, this, &LibraryPanel::showChosen);
    connect(typed, &QLineEdit::textChanged, this, &LibraryPanel::search);
    connect(watch_, &OwnFolderWatch::changed, this, &LibraryPanel::listOwn);
    listOwn();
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
            [this](QPoint at) { Q_EMIT exampleDropped(Example(*chosen()), at); });
}

ExampleList& LibraryPanel::shelf(int number) const {
    return *qobject_cast<ExampleList*>(shelves_->widget(number));
}

void LibraryPanel::listOwn() {
    const QDir folder(ownFolder());
    std::vector<Example> own;
    std::array<std::vector<Example>, 3> shelves;
    for (const QString& path : watch_->files()) {
        const QDir holder = QFileInfo(path).dir();
        const Example found(path, holder == folder ? tr("Yours") : tr("Yours: %1").arg(holder.dirName()));
        const auto known = std::ranges::find_if(own_, [&found](const Example& old) { return old.isSameAs(found); });
        const Example& example = own.emplace_back(known != own_.end() ? *known : found);
        shelves[path.endsWith(".pf", Qt::CaseInsensitive) ? 2 : example.isChip() ? 1 : 0].push_back(example);
    }
    own_ = std::move(own);
    for (int number = 0; number < shelves_->count(); ++number) shelf(number).setOwn(std::move(shelves[number]));
}

void LibraryPanel::search(const QString& typed) {
    const auto isEmpty = [this](int number) { return shelf(number).model()->rowCount() == 0; };
    for (int number = 0; number < shelves_->count(); ++number) shelf(number).search(typed);
    for (int number = 0; number < shelves_->count() && isEmpty(shelves_->currentIndex()); ++number)
        if (!isEmpty(number)) shelves_->setCurrentIndex(number);
}

const Example* LibraryPanel::chosen() const {
    return shelf(shelves_->currentIndex()).chosen();
}

void LibraryPanel::showChosen() {
    const Example* example = chosen();
    about_->setText(example != nullptr ? example->about()
                                       : tr("Click an example to read about it, or drag a robug onto a playfield."));
    open_->setText(example != nullptr && example->isOwn() ? tr("Open") : tr("Open a Copy"));
    open_->setEnabled(example != nullptr);
    place_->setEnabled(example != nullptr && example->circuit() != nullptr);
}

}  // namespace robugs
