#include "app/desktop/pasting.h"

#include <QClipboard>
#include <QGuiApplication>

#include "app/desktop/files/documents.h"
#include "app/desktop/opening.h"
#include "app/desktop/window/main_window.h"
#include "core/formats/message_text.h"
#include "playfields/robugs/robug_clipboard.h"
#include "ui/editor.h"

namespace robugs {

void paste(MainWindow& window) {
    Editor* front = window.panes().front();
    if (front == nullptr ||
        (front->document()->isRobug() && messageHoldsPlayfield(QGuiApplication::clipboard()->text().toStdString())))
        pasteAsNew(window);
    else if (front->can(Editor::Command::Paste))
        front->perform(Editor::Command::Paste);
    else
        window.showHint(MainWindow::tr("There is no text on the clipboard."));
}

void pasteAsNew(MainWindow& window) {
    const QString failure = MainWindow::tr("The clipboard does not hold a robug or a playfield that can be opened.");
    const WorkOutcome outcome = window.filing().attempt(failure, [&] {
        openReceived(window, makeDocumentInBackground(&window, MainWindow::tr("Pasting…"), pastedContent(&window)));
    });
    if (!outcome.isDone) window.showHint(MainWindow::tr("Nothing was pasted."));
}

}  // namespace robugs
