#include "app/desktop/files/importing.h"

#include <QCoreApplication>
#include <QFileInfo>

#include "app/desktop/files/file_names.h"
#include "app/desktop/files/picture_import.h"
#include "app/desktop/prompts.h"
#include "core/exchange/robug_pins.h"
#include "ui/background_job.h"
#include "ui/text.h"

namespace robugs {
namespace {

bool isPictureFile(const std::filesystem::path& path) {
    return pictureExtensions().contains(QFileInfo(shownPath(path)).suffix(), Qt::CaseInsensitive);
}

QString importingLabel(const std::filesystem::path& path) {
    return QCoreApplication::translate("Importing", "Importing “%1”…").arg(QFileInfo(shownPath(path)).fileName());
}

Playfield importPicture(const std::filesystem::path& path, Prompts& prompts, QWidget* window) {
    const ImportedPicture picture =
        computeInBackground(window, importingLabel(path), [&](const Progress&) { return readPicture(path); });
    const std::optional<QSize> size = prompts.askForMapSize(window, picture);
    if (!size) throw Cancelled();
    return {.name = QFileInfo(shownPath(path)).completeBaseName().toStdString(),
            .map = computeInBackground(window, importingLabel(path),
                                       [&](const Progress&) { return mapFromPicture(picture.full, *size); })};
}

void offerRobug(Circuit& chip, const std::filesystem::path& path, Prompts& prompts, QWidget* window) {
    WiredRobug robug =
        computeInBackground(window, importingLabel(path), [&](const Progress&) { return wireRobugPins(chip); });
    if (robug.pinsWired == 0) return;
    QStringList pinsLeft;
    for (const std::string& pin : robug.pinsLeft) pinsLeft.append(toQString(pin));
    const Prompts::ImportAs answer = prompts.askRobugOrChip(window, QFileInfo(shownPath(path)).fileName(), pinsLeft);
    if (answer == Prompts::ImportAs::Cancel) throw Cancelled();
    if (answer == Prompts::ImportAs::Robug) chip = std::move(robug.circuit);
}

}  // namespace

bool needsImport(const std::filesystem::path& path) {
    return isForeignFile(path) || isPictureFile(path);
}

Content importFile(const std::filesystem::path& path, Prompts& prompts, QWidget* window) {
    if (isPictureFile(path)) return importPicture(path, prompts, window);
    Warnings warnings;
    Content content = computeInBackground(window, importingLabel(path), [&](const Progress& progress) {
        return importContent(path, progress, &warnings);
    });
    showImportWarnings(warnings, prompts, window);
    if (auto* circuit = std::get_if<Circuit>(&content)) offerRobug(*circuit, path, prompts, window);
    return content;
}

void showImportWarnings(const Warnings& warnings, Prompts& prompts, QWidget* window) {
    const QString summary = QCoreApplication::translate("Importing", "The circuit may not be what you meant.");
    for (const std::string& warning : warnings) prompts.showWarning(window, summary, toQString(warning));
}

}  // namespace robugs
