#include "app/desktop/files/filing.h"

#include <QClipboard>
#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QRegularExpression>
#include <new>

#include "app/desktop/files/documents.h"
#include "app/desktop/files/file_names.h"
#include "app/desktop/files/file_stamp.h"
#include "app/desktop/files/importing.h"
#include "app/desktop/files/picture_file.h"
#include "app/desktop/files/recent_files.h"
#include "app/desktop/library/own_folder.h"
#include "app/desktop/prompts.h"
#include "core/board/layout.h"
#include "core/files/convert.h"
#include "core/files/disk.h"
#include "core/files/paths.h"
#include "core/formats/salvage.h"
#include "ui/background_job.h"
#include "ui/document.h"
#include "ui/export.h"
#include "ui/text.h"
#include "web/export/page.h"

namespace robugs {
namespace {

constexpr int kLongestSuggestedName = 60;

QString usualFolder() {
    const std::vector<std::filesystem::path> recent = recentFiles();
    const QString folder = recent.empty() ? QString() : shownPath(recent.front().parent_path());
    return QFileInfo(folder).isDir() ? folder : QDir::homePath();
}

QString fileEnding(const QString& extension, const QString& topic) {
    return (topic.isEmpty() ? "" : '-' + topic) + '.' + extension;
}

QString suggestedPath(const QString& title, const QString& extension, const QString& topic) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{M}\p{N}]+)");
    const QString name = title.left(kLongestSuggestedName).toLower().split(unsafe, Qt::SkipEmptyParts).join('-');
    return QDir(usualFolder()).filePath((name.isEmpty() ? "untitled" : name) + fileEnding(extension, topic));
}

QString suggestedPath(const Document& document, const QString& extension, const QString& topic = {}) {
    if (document.path().isEmpty()) return suggestedPath(document.title(), extension, topic);
    const QFileInfo file(document.path());
    return file.dir().filePath(file.completeBaseName() + fileEnding(extension, topic));
}

QString oneOfEndings(QStringList endings) {
    const QString last = endings.takeLast();
    return endings.isEmpty() ? last : Filing::tr("%1 or %2", "endings of files").arg(endings.join(", "), last);
}

void catchUp(QWidget* window, Document& document) {
    document.catchUp(window, Filing::tr("Finishing the last edit…"));
}

void writeExport(QWidget* window, const QString& path, const std::function<std::string(const Progress&)>& make) {
    runInBackground(window, Filing::tr("Exporting “%1”…").arg(QFileInfo(path).fileName()),
                    [&](const Progress& progress) {
                        const std::string bytes = make(progress);
                        report(progress, 1);
                        saveFile(toPath(path), bytes);
                    });
}

void writeDocument(QWidget* window, Document& document, const std::filesystem::path& path) {
    const QFileInfo file(shownPath(path));
    catchUp(window, document);
    const Document::Capture capture = document.capture();
    std::optional<FileStamp> stamp;
    runInBackground(window, Filing::tr("Saving “%1”…").arg(file.fileName()), [&](const Progress& progress) {
        const std::string text = capture.fileText(progress);
        report(progress, 1);  // the last chance to cancel
        saveFile(path, text);
        stamp = stampOf(path);
    });
    tieToFile(document, plainPath(path), stamp);
    document.markSaved(capture.revision);
    noteRecentFile(fileOf(document));
}

Circuit loadAnyCircuit(const std::filesystem::path& path, const Progress& progress, Warnings& warnings) {
    if (!isForeignFile(path)) return loadCircuit(path);
    Content content = importContent(path, progress, &warnings);
    auto* circuit = std::get_if<Circuit>(&content);
    if (circuit == nullptr)
        throw FileError(path.string(), 0, Filing::tr("this is a playfield, but a robug is needed").toStdString());
    return std::move(*circuit);
}

}  // namespace

WorkOutcome Filing::attempt(const QString& failure, const std::function<void()>& work) const {
    WorkOutcome outcome = outcomeOf(work);
    if (outcome.hasFailed()) prompts_.showError(window_, failure, outcome.cause);
    return outcome;
}

QStringList Filing::chooseFilesToOpen() const {
    return prompts_.chooseFilesToOpen(window_, usualFolder(), tr("Robugs and playfields (*.rb *.pf)"));
}

QStringList Filing::chooseRobugFiles() const {
    return prompts_.chooseFilesToOpen(window_, usualFolder(), tr("Robugs (*.rb)"));
}

QStringList Filing::choosePlayfieldFiles() const {
    return prompts_.chooseFilesToOpen(window_, usualFolder(), tr("Playfields (*.pf)"));
}

QStringList Filing::chooseFilesToImport() const {
    return prompts_.chooseFilesToImport(window_, usualFolder());
}

QString Filing::chooseChipFile() const {
    return prompts_.chooseChipFile(window_, usualFolder());
}

std::shared_ptr<Document> Filing::open(const std::filesystem::path& path) const {
    const QFileInfo file(shownPath(path));
    std::shared_ptr<Document> document;
    attempt(tr("“%1” could not be opened.").arg(file.fileName()), [&] {
        const QString label = tr("Opening “%1”…").arg(file.fileName());
        if (needsImport(path)) {
            document = makeDocumentInBackground(window_, label, importFile(path, prompts_, window_));
            noteRecentFile(plainPath(path));
            return;
        }
        Content content;
        const auto stamp = stampOf(path);  // first, so that a change during the reading counts as one
        std::optional<Salvage> salvage;
        runInBackground(window_, label, [&](const Progress& progress) {
            try {
                content = loadContent(path, progress);
            } catch (const FileError&) {
                if (stamp) salvage = salvagePlayfield(readFile(path), progress);  // a pipe has no second reading
                if (!salvage || salvage->leftOut.empty()) throw;
            }
        });
        if (salvage) {
            QStringList omissions;
            for (const std::string& omission : salvage->leftOut) omissions.append(toQString(omission));
            if (!prompts_.askAboutDamage(window_, file.fileName(), omissions)) return;
            document = makeDocument(std::move(salvage->playfield));
            document->markUnsaved();
            return;
        }
        document = makeDocumentInBackground(window_, label, std::move(content));
        tieToFile(*document, plainPath(path), stamp);
        noteRecentFile(fileOf(*document));
    });
    return document;
}

std::optional<Circuit> Filing::readCircuit(const QString& path) const {
    std::optional<Circuit> read;
    readCircuits({path}, [&read](const QString& /*path*/, Circuit circuit) { read = std::move(circuit); });
    return read;
}

void Filing::readCircuits(const QStringList& paths, const std::function<void(const QString&, Circuit)>& take) const {
    for (const QString& path : paths) {
        const QString name = QFileInfo(path).fileName();
        Circuit circuit;
        const WorkOutcome outcome = attempt(tr("“%1” could not be opened.").arg(name), [&] {
            Warnings warnings;
            runInBackground(window_, tr("Opening “%1”…").arg(name), [&](const Progress& progress) {
                circuit = loadAnyCircuit(toPath(path), progress, warnings);
                // Or else opening the chip would, on the interface thread.
                layOut(circuit, pollOf(progress));
                report(progress, 1);
            });
            showImportWarnings(warnings, prompts_, window_);
        });
        if (outcome.isDone)
            take(path, std::move(circuit));
        else if (!outcome.hasFailed())
            return;
    }
}

std::optional<Playfield> Filing::readPlayfield(const QString& path) const {
    const QString name = QFileInfo(path).fileName();
    std::optional<Playfield> playfield;
    attempt(tr("“%1” could not be opened.").arg(name), [&] {
        playfield = computeInBackground(window_, tr("Opening “%1”…").arg(name), [&](const Progress& progress) {
            return loadPlayfield(toPath(path), progress);
        });
    });
    return playfield;
}

bool Filing::save(Document& document) const {
    if (document.path().isEmpty()) return saveAs(document);
    if (hasFileChanged(document)) {
        const Prompts::Conflict answer = prompts_.askAboutChangedFile(window_, QFileInfo(document.path()).fileName());
        if (answer != Prompts::Conflict::Overwrite) return answer == Prompts::Conflict::SaveAs && saveAs(document);
    }
    return write(document, fileOf(document));
}

bool Filing::saveAs(Document& document) const {
    const QString extension = document.extension();
    QString suggestion = document.path().isEmpty() ? suggestedPath(document, extension) : document.path();
    // Someone who has no habit yet is led to the folder that the library lists.
    if (document.path().isEmpty() && recentFiles().empty() && QDir().mkpath(ownFolder()))
        suggestion = QDir(ownFolder()).filePath(QFileInfo(suggestion).fileName());
    const QString path = prompts_.chooseFileToWrite(window_, tr("Save As"), suggestion,
                                                    {{document.isRobug() ? tr("Robug") : tr("Playfield"), extension}});
    return !path.isEmpty() && write(document, toPath(path));
}

bool Filing::saveChip(const Circuit& chip) const {
    std::shared_ptr<Document> document;
    attempt(tr("The chip could not be saved."),
            [&] { document = makeDocumentInBackground(window_, tr("Preparing the chip…"), chip); });
    return document && saveAs(*document);
}

bool Filing::exportPicture(Document& document) const {
    const QString path = prompts_.chooseFileToWrite(window_, tr("Export Picture"), suggestedPath(document, "png"),
                                                    {{tr("PNG image"), "png"}, {tr("SVG drawing"), "svg"}});
    return tryExport(path, [&] {
        catchUp(window_, document);
        const Content content = contentOf(document);
        runInBackground(window_, tr("Drawing “%1”…").arg(QFileInfo(path).fileName()),
                        [&](const Progress& progress) { savePicture(content, toPath(path), progress); });
    });
}

bool Filing::copyPicture(Document& document) const {
    return attempt(tr("The picture cannot be copied."),
                   [&] {
                       catchUp(window_, document);
                       const Content content = contentOf(document);
                       QGuiApplication::clipboard()->setImage(
                           computeInBackground(window_, tr("Drawing…"),
                                               [&](const Progress& progress) { return pictureOf(content, progress); }));
                   })
        .isDone;
}

bool Filing::exportCircuit(Document& document) const {
    const QString path = prompts_.chooseFileToWrite(
        window_, tr("Export Circuit"), suggestedPath(document, "v"),
        {{tr("Verilog module"), "v"}, {tr("BLIF netlist"), "blif"}, {tr("KISS2 state table"), "kiss2"}});
    return tryExport(path, [&] {
        const Content content = contentOf(document);
        writeExport(window_, path,
                    [&](const Progress& progress) { return exportText(content, toPath(path), progress); });
    });
}

bool Filing::exportPage(Document& document) const {
    return writePage(suggestedPath(document, "html"), [&] {
        catchUp(window_, document);
        return *document.sharedPlayfield();
    });
}

bool Filing::exportReplay(const Playfield& playfield) const {
    return writePage(suggestedPath(toQString(playfield.name), "html", "replay"), [&] { return playfield; });
}

bool Filing::writePage(const QString& suggestion, const std::function<Playfield()>& take) const {
    // Before the question, since a world runs on while it is asked.
    Playfield playfield;
    if (!attempt(tr("The web page cannot be made."), [&] {
             requirePages();
             playfield = take();
         }).isDone)
        return false;
    const QString path =
        prompts_.chooseFileToWrite(window_, tr("Export Web Page"), suggestion, {{tr("Web page"), "html"}});
    return tryExport(path, [&] {
        writeExport(window_, path, [&](const Progress& progress) { return pageText(playfield, progress); });
    });
}

QString Filing::exportOffer(const Document& document, const Export& offer) const {
    return writeOffer(suggestedPath(document, offer.formats.front().extension, offer.topic), offer);
}

QString Filing::exportOffer(const QString& subject, const Export& offer) const {
    return writeOffer(suggestedPath(subject, offer.formats.front().extension, offer.topic), offer);
}

QString Filing::writeOffer(const QString& suggestion, const Export& offer) const {
    QList<Prompts::FileType> types;
    QStringList endings;
    for (const Export::Format& format : offer.formats) {
        types.append({format.description, format.extension});
        endings.append('.' + format.extension);
    }
    const QString path = prompts_.chooseFileToWrite(window_, offer.title, suggestion, types);
    const bool isDone = tryExport(path, [&] {
        const qsizetype chosen = endings.indexOf('.' + QFileInfo(path).suffix().toLower());
        if (chosen < 0)
            throw FileError(path.toStdString(), 0,
                            tr("the name must end in %1").arg(oneOfEndings(endings)).toStdString());
        writeExport(window_, path, [&](const Progress&) { return offer.formats[chosen].bytes(); });
    });
    return isDone ? path : QString();
}

bool Filing::tryExport(const QString& path, const std::function<void()>& work) const {
    const QString failure = tr("“%1” could not be exported.").arg(QFileInfo(path).fileName());
    return !path.isEmpty() && attempt(failure, work).isDone;
}

bool Filing::mayDrop(Document& document) const {
    // What is still on its way may leave no change, as when a robug that was picked up is put back.
    const QString staysOpen = tr("“%1” stays open.").arg(document.title());
    if (document.isModified() && !attempt(staysOpen, [&] { catchUp(window_, document); }).isDone) return false;
    if (!document.isModified()) return true;
    const Prompts::Unsaved answer = prompts_.askAboutUnsaved(window_, document.title());
    if (answer != Prompts::Unsaved::Save) return answer == Prompts::Unsaved::Discard;
    if (!save(document)) return false;
    if (!document.isModified()) return true;
    prompts_.showError(window_, staysOpen,
                       tr("The tick that is shown was saved, but the edits at later ticks were not. To keep them, go "
                          "to the end of the timeline and save again."));
    return false;
}

bool Filing::write(Document& document, const std::filesystem::path& path) const {
    const QString failure =
        tr("“%1” could not be saved. Your work is still open here.").arg(shownPath(path.filename()));
    const WorkOutcome outcome = outcomeOf([&] { writeDocument(window_, document, path); });
    if (!outcome.hasFailed()) return outcome.isDone;
    switch (prompts_.askAboutFailedSave(window_, failure, outcome.cause)) {
    // Through save, because the file may have changed while the question was up.
    case Prompts::FailedSave::Retry: return path == fileOf(document) ? save(document) : write(document, path);
    case Prompts::FailedSave::SaveAs: return saveAs(document);
    default: return false;
    }
}

}  // namespace robugs
