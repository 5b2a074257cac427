#include "app/desktop/help/shortcut_list.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QSet>
#include <QTreeWidget>

#include "app/desktop/panes/pane_area.h"
#include "app/desktop/window/main_window.h"
#include "circuits/circuit_editor.h"
#include "playfields/playfield_editor.h"

namespace robugs {
namespace {

struct ShortcutList {
    Q_DECLARE_TR_FUNCTIONS(ShortcutList)
};

template <class Kind>
QList<QAction*> actionsOfEditors(const MainWindow& window) {
    QList<QAction*> actions;
    for (const Kind* editor : window.findChildren<Kind*>()) actions += editor->template findChildren<QAction*>();
    return actions;
}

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
    if (group->childCount() == 0) group->setText(2, ShortcutList::tr("Open one to see its keys here."));
}

}  // namespace

void showShortcutList(MainWindow& window) {
    auto* tree = new QTreeWidget;
    tree->setObjectName("shortcuts");
    tree->setAccessibleName(ShortcutList::tr("Shortcuts"));
    tree->setHeaderLabels({ShortcutList::tr("Command"), ShortcutList::tr("Keys"), ShortcutList::tr("What it does")});
    tree->setAlternatingRowColors(true);
    addShortcutGroup(*tree, ShortcutList::tr("Everywhere"), window.actions());
    addShortcutGroup(*tree, ShortcutList::tr("In a robug"), actionsOfEditors<CircuitEditor>(window));
    addShortcutGroup(*tree, ShortcutList::tr("In a playfield"), actionsOfEditors<PlayfieldEditor>(window));
    tree->expandAll();
    tree->resizeColumnToContents(0);
    tree->resizeColumnToContents(1);

    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(ShortcutList::tr("Keyboard Shortcuts"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(tree);
    column->addWidget(buttons);
    dialog->resize(900, 620);
    dialog->open();
}

}  // namespace robugs
