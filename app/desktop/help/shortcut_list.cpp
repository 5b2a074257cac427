#include "app/desktop/help/shortcut_list.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialog>
#include <QLineEdit>
#include <QSet>
#include <QTreeWidget>

#include "app/desktop/live/live_circuit.h"
#include "app/desktop/opening.h"
#include "app/desktop/window/main_window.h"
#include "app/desktop/workbench.h"
#include "playfields/playfield_document.h"
#include "ui/dialogs.h"
#include "ui/editor.h"
#include "ui/examples.h"

namespace robugs {
namespace {

struct ShortcutList {
    Q_DECLARE_TR_FUNCTIONS(ShortcutList)
};

void addShortcutGroup(QTreeWidget& tree, const QString& title, const QList<QAction*>& actions) {
    auto* group = new QTreeWidgetItem(&tree, {title});
    QFont bold = tree.font();
    bold.setBold(true);
    group->setFont(0, bold);
    QSet<QString> listed;
    for (const QAction* action : actions) {
        const QString keys = QKeySequence::listToString(action->shortcuts().mid(0, 2), QKeySequence::NativeText);
        if (keys.isEmpty() || listed.contains(action->objectName() + keys)) continue;
        listed.insert(action->objectName() + keys);
        group->addChild(new QTreeWidgetItem({action->iconText(), keys, action->statusTip()}));
    }
}

/// From editors that are made for the purpose, since none need be open. A live circuit's has the most keys.
void addEditorShortcuts(QTreeWidget& tree, Workbench& workbench) {
    const auto world = std::make_shared<PlayfieldDocument>(loadExamplePlayfield(kOpeningExample));
    const auto live = std::make_shared<LiveCircuit>(*world, world->playfield().robugs.front(), workbench.hand());
    const std::unique_ptr<Editor> robug = makeEditor(workbench, live);
    std::array<QList<QAction*>, 2> actions;
    for (QAction* action : robug->findChildren<QAction*>())
        actions[!action->isVisible() && action->objectName().startsWith("states.") ? 1 : 0] << action;
    addShortcutGroup(tree, ShortcutList::tr("In a robug"), actions[0]);
    addShortcutGroup(tree, ShortcutList::tr("In a state diagram"), actions[1]);
    addShortcutGroup(tree, ShortcutList::tr("In a playfield"), makeEditor(workbench, world)->findChildren<QAction*>());
}

void filterShortcuts(QTreeWidget& tree, const QString& words) {
    for (int g = 0; g < tree.topLevelItemCount(); ++g) {
        const QTreeWidgetItem* group = tree.topLevelItem(g);
        for (int i = 0; i < group->childCount(); ++i) {
            QTreeWidgetItem* item = group->child(i);
            const QStringList row{item->text(0), item->text(1), item->text(2)};
            item->setHidden(!row.join(' ').contains(words.trimmed(), Qt::CaseInsensitive));
        }
    }
}

}  // namespace

void showShortcutList(MainWindow& window) {
    auto* tree = new QTreeWidget;
    tree->setObjectName("shortcuts");
    tree->setAccessibleName(ShortcutList::tr("Shortcuts"));
    tree->setHeaderLabels({ShortcutList::tr("Command"), ShortcutList::tr("Keys"), ShortcutList::tr("What it does")});
    tree->setAlternatingRowColors(true);
    addShortcutGroup(*tree, ShortcutList::tr("Everywhere"), window.actions());
    addEditorShortcuts(*tree, window.workbench());
    tree->expandAll();
    tree->resizeColumnToContents(0);
    tree->resizeColumnToContents(1);

    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(ShortcutList::tr("Keyboard Shortcuts"));

    auto* search = new QLineEdit;
    search->setObjectName("shortcuts.search");
    search->setPlaceholderText(ShortcutList::tr("Search"));
    search->setAccessibleName(search->placeholderText());
    search->setToolTip(ShortcutList::tr("Lists only the commands and keys with these words."));
    QObject::connect(search, &QLineEdit::textChanged, tree,
                     [tree](const QString& words) { filterShortcuts(*tree, words); });

    auto* column = new QVBoxLayout(dialog);
    column->addWidget(search);
    column->addWidget(tree);
    column->addWidget(makeDialogButtons(dialog, QDialogButtonBox::Close));
    dialog->resize(900, 620);
    dialog->open();
}

}  // namespace robugs
