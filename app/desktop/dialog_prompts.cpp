#include "app/desktop/dialog_prompts.h"

#include <QFileDialog>
#include <QMessageBox>

#include "playfields/new_playfield_dialog.h"

namespace robugs {
namespace {

// Not the box's informative text, which Qt 6.4 takes for HTML whatever format is set.
int showPlainMessage(QWidget* parent, QMessageBox::Icon icon, const QString& summary, const QString& detail,
                     QMessageBox::StandardButtons buttons, QMessageBox::StandardButton usual) {
    QMessageBox box(icon, QGuiApplication::applicationDisplayName(), summary + "\n\n" + detail, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    box.setDefaultButton(usual);
    return box.exec();
}

}  // namespace

QStringList DialogPrompts::chooseFilesToOpen(QWidget* parent, const QString& folder) {
    return QFileDialog::getOpenFileNames(parent, tr("Open"), folder,
                                         tr("Robugs and playfields (*.rb *.pf);;All files (*)"));
}

QString DialogPrompts::chooseFileToWrite(QWidget* parent, const QString& title, const QString& suggestion,
                                         const QList<FileType>& types) {
    QStringList filters;
    for (const FileType& type : types) filters.append(QString("%1 (*.%2)").arg(type.description, type.extension));
    QFileDialog dialog(parent, title, suggestion);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    // The dialog adds the extension itself, so that it asks before replacing the file that is really written.
    dialog.setDefaultSuffix(types.front().extension);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(types.value(filters.indexOf(filter), types.front()).extension);
    });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

std::optional<Playfield> DialogPrompts::askForNewPlayfield(QWidget* parent) {
    NewPlayfieldDialog dialog(parent);
    if (dialog.exec() != QDialog::Accepted) return std::nullopt;
    return dialog.playfield();
}

Prompts::Unsaved DialogPrompts::askAboutUnsaved(QWidget* parent, const QString& documentTitle) {
    switch (showPlainMessage(parent, QMessageBox::Warning, tr("Save the changes to “%1”?").arg(documentTitle),
                             tr("If you do not save them, they will be lost."),
                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save)) {
    case QMessageBox::Save: return Unsaved::Save;
    case QMessageBox::Discard: return Unsaved::Discard;
    default: return Unsaved::Cancel;
    }
}

void DialogPrompts::showError(QWidget* parent, const QString& summary, const QString& cause) {
    showPlainMessage(parent, QMessageBox::Critical, summary, cause, QMessageBox::Ok, QMessageBox::Ok);
}

}  // namespace robugs
