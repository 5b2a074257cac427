#include "app/desktop/dialog_prompts.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <algorithm>

#include "app/desktop/files/picture_dialog.h"
#include "playfields/dialogs/new_playfield_dialog.h"
#include "ui/dialogs.h"

namespace robugs {
namespace {

int showAsPlainText(QMessageBox& box) {
    box.setTextFormat(Qt::PlainText);
    explainStandardButtons(box);
    return box.exec();
}

// Not the box's informative text, which Qt 6.4 takes for HTML whatever format is set.
int showPlainMessage(QWidget* parent, QMessageBox::Icon icon, const QString& summary, const QString& detail,
                     QMessageBox::StandardButtons buttons, QMessageBox::StandardButton usual) {
    QMessageBox box(icon, QGuiApplication::applicationDisplayName(), summary + "\n\n" + detail, buttons, parent);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    box.setDefaultButton(usual);
    return showAsPlainText(box);
}

template <class Answer>
struct Choice {
    Answer answer;
    QString text;
    QString tip;
    QMessageBox::ButtonRole role = QMessageBox::AcceptRole;
};

/// Adds a button for each choice, of which the first is the default, and shows the box.
template <class Answer>
Answer askToChoose(QMessageBox& box, Answer otherwise, const QList<Choice<Answer>>& choices) {
    QList<QPushButton*> buttons;
    for (const Choice<Answer>& choice : choices) {
        buttons.append(box.addButton(choice.text, choice.role));
        buttons.back()->setToolTip(choice.tip);
    }
    box.setDefaultButton(buttons.front());
    showAsPlainText(box);
    const qsizetype chosen = buttons.indexOf(box.clickedButton());
    return chosen < 0 ? otherwise : choices[chosen].answer;
}

/// A long list goes whole into the box's details, which scroll.
void setTextWithList(QMessageBox& box, const QString& before, const QStringList& items, const QString& after) {
    constexpr int kMostListedInBox = 6;
    QString list = "• " + items.mid(0, kMostListedInBox).join("\n• ");
    if (items.size() > kMostListedInBox) {
        list += '\n' + DialogPrompts::tr("…and %1 more, under Show Details.").arg(items.size() - kMostListedInBox);
        box.setDetailedText(items.join('\n'));
    }
    box.setText(before + "\n\n" + list + "\n\n" + after);
}

}  // namespace

QStringList DialogPrompts::chooseFilesToOpen(QWidget* parent, const QString& folder, const QString& filter) {
    return QFileDialog::getOpenFileNames(parent, tr("Open"), folder, filter + ";;" + tr("All files (*)"));
}

QStringList DialogPrompts::chooseFilesToImport(QWidget* parent, const QString& folder) {
    const QString pictures = "*." + pictureExtensions().join(" *.");
    QFileDialog dialog(parent, tr("Import"), folder);
    dialog.setFileMode(QFileDialog::ExistingFiles);
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    dialog.setNameFilters({tr("Circuits, maps and pictures (*.blif *.kiss2 *.kiss *.map %1)").arg(pictures),
                           tr("BLIF circuits (*.blif)"), tr("KISS2 state tables (*.kiss2 *.kiss)"),
                           tr("Moving AI maps (*.map)"), tr("Pictures (%1)").arg(pictures), tr("All files (*)")});
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles() : QStringList();
}

QString DialogPrompts::chooseFolder(QWidget* parent, const QString& folder) {
    return QFileDialog::getExistingDirectory(parent, tr("Your Folder"), folder);
}

QString DialogPrompts::chooseChipFile(QWidget* parent, const QString& folder) {
    return QFileDialog::getOpenFileName(parent, tr("Add Chip"), folder,
                                        tr("Circuits (*.rb *.blif *.kiss2 *.kiss);;All files (*)"));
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
    while (dialog.exec() == QDialog::Accepted) {
        // It takes whatever follows a dot for an extension, as in level-0.3.
        QString path = dialog.selectedFiles().value(0);
        const auto isOfType = [&](const FileType& type) {
            return path.endsWith('.' + type.extension, Qt::CaseInsensitive);
        };
        if (std::ranges::any_of(types, isOfType)) return path;
        path += '.' + dialog.defaultSuffix();
        if (!QFileInfo::exists(path) ||
            showPlainMessage(parent, QMessageBox::Warning, tr("“%1” already exists.").arg(QFileInfo(path).fileName()),
                             tr("Do you want to replace it?"), QMessageBox::Yes | QMessageBox::No,
                             QMessageBox::No) == QMessageBox::Yes)
            return path;
    }
    return {};
}

std::optional<Playfield> DialogPrompts::askForNewPlayfield(QWidget* parent) {
    NewPlayfieldDialog dialog(parent);
    if (dialog.exec() != QDialog::Accepted) return std::nullopt;
    return dialog.playfield();
}

std::optional<QSize> DialogPrompts::askForMapSize(QWidget* parent, const ImportedPicture& picture) {
    PictureDialog dialog(picture, parent);
    if (dialog.exec() != QDialog::Accepted) return std::nullopt;
    return dialog.mapSize();
}

Prompts::ImportAs DialogPrompts::askRobugOrChip(QWidget* parent, const QString& fileName,
                                                const QStringList& otherPins) {
    constexpr int kLongestList = 200;
    QString text = tr("Import “%1” as a robug or as a chip?\n\nIt has pins that are named after parts. In a robug they "
                      "become those parts, ready to run. In a chip they stay pins.")
                       .arg(fileName);
    if (QString list = otherPins.join(", "); !list.isEmpty()) {
        if (list.size() > kLongestList) list = list.left(kLongestList) + "…";
        text += "\n\n" + tr("These name no part, and stay pins either way: %1").arg(list);
    }
    QMessageBox box(QMessageBox::Question, tr("Import"), text, QMessageBox::Cancel, parent);
    return askToChoose(box, ImportAs::Cancel,
                       {{ImportAs::Robug, tr("&Robug"), tr("Put detectors and effectors in the place of those pins.")},
                        {ImportAs::Chip, tr("C&hip"), tr("Keep every pin, to use the circuit inside other robugs.")}});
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

Prompts::Conflict DialogPrompts::askAboutChangedFile(QWidget* parent, const QString& fileName) {
    const QString text = tr("“%1” has changed since it was opened or saved in this tab.\n\nAnother tab or program has "
                            "written to it. If you overwrite it, those changes will be lost.")
                             .arg(fileName);
    QMessageBox box(QMessageBox::Warning, tr("Save"), text, QMessageBox::Cancel, parent);
    return askToChoose(box, Conflict::Cancel,
                       {{Conflict::SaveAs, tr("Save &As…"), tr("Keep both, by saving this one under another name.")},
                        {Conflict::Overwrite, tr("&Overwrite"), tr("Replace the file with what is in this tab."),
                         QMessageBox::DestructiveRole}});
}

Prompts::FailedSave DialogPrompts::askAboutFailedSave(QWidget* parent, const QString& summary, const QString& cause) {
    QMessageBox box(QMessageBox::Critical, tr("Save"), summary + "\n\n" + cause, QMessageBox::Cancel, parent);
    return askToChoose(box, FailedSave::Cancel,
                       {{FailedSave::SaveAs, tr("Save &Elsewhere…"), tr("Choose another folder or disk.")},
                        {FailedSave::Retry, tr("&Try Again"),
                         tr("Save to the same file, once you have made room or allowed writing.")}});
}

bool DialogPrompts::askAboutDamage(QWidget* parent, const QString& fileName, const QStringList& omissions) {
    QMessageBox box(QMessageBox::Warning, tr("Open"), {}, QMessageBox::Cancel, parent);
    setTextWithList(box, tr("“%1” is damaged. It can be opened without these:").arg(fileName), omissions,
                    tr("The rest opens as a new playfield, and the file stays as it is."));
    return askToChoose(box, false, {{true, tr("&Open the Rest"), tr("Open everything that is not listed here.")}});
}

Prompts::Leftovers DialogPrompts::askAboutLeftovers(QWidget* parent, const QStringList& documents) {
    QMessageBox box(QMessageBox::Question, tr("Restore Unsaved Work"), {}, QMessageBox::NoButton, parent);
    setTextWithList(box, tr("Robugs ended before this work was saved:"), documents,
                    tr("Restoring it changes none of your files until you save."));
    return askToChoose(
        box, Leftovers::Later,
        {{Leftovers::Restore, tr("&Restore"), tr("Open them with their unsaved changes.")},
         {Leftovers::Discard, tr("&Discard"), tr("Give up these changes for good."), QMessageBox::DestructiveRole},
         {Leftovers::Later, tr("&Later"), tr("Keep them, and ask again at the next start."), QMessageBox::RejectRole}});
}

void DialogPrompts::showWarning(QWidget* parent, const QString& summary, const QString& cause) {
    showPlainMessage(parent, QMessageBox::Warning, summary, cause, QMessageBox::Ok, QMessageBox::Ok);
}

void DialogPrompts::showError(QWidget* parent, const QString& summary, const QString& cause) {
    showPlainMessage(parent, QMessageBox::Critical, summary, cause, QMessageBox::Ok, QMessageBox::Ok);
}

}  // namespace robugs
