#include "app/desktop/pasting.h"

#include <QClipboard>
#include <QGuiApplication>

#include "app/desktop/files/documents.h"
#include "app/desktop/opening.h"
#include "app/desktop/prompts.h"
#include "app/desktop/window/main_window.h"
#include "app/desktop/workbench.h"
#include "circuits/circuit_editor.h"
#include "core/formats/message_text.h"
#include "ui/background_job.h"
#include "ui/text.h"

namespace robugs {

void paste(MainWindow& window) {
    Editor* front = window.panes().front();
    if (front == nullptr || (qobject_cast<CircuitEditor*>(front) != nullptr &&
                             messageHoldsPlayfield(QGuiApplication::clipboard()->text().toStdString())))
        pasteAsNew(window);
    else if (front->can(Editor::Command::Paste))
        front->perform(Editor::Command::Paste);
    else
        window.showHint(MainWindow::tr("There is no text on the clipboard."));
}

void pasteAsNew(MainWindow& window) {
    const QString failure = MainWindow::tr("The clipboard does not hold a robug or a playfield that can be opened.");
    const WorkOutcome outcome = tryOrShowError(window.workbench().prompts(), &window, failure, [&] {
        Content content;
        runInBackground(&window, MainWindow::tr("Pasting…"),
                        [&content, text = QGuiApplication::clipboard()->text()](const Progress& progress) {
                            content = parseContent(unwrapMessage(text.toStdString()),
                                                   MainWindow::tr("clipboard").toStdString(), progress);
                        });
        openEditor(window, makeDocumentInBackground(&window, MainWindow::tr("Pasting…"), std::move(content)));
    });
    if (!outcome.isDone) window.showHint(MainWindow::tr("Nothing was pasted."));
}

}  // namespace robugs
