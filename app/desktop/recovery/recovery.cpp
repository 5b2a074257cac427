#include "app/desktop/recovery/recovery.h"

#include <QDateTime>
#include <QLocale>
#include <QStandardPaths>
#include <QUuid>
#include <list>

#include "app/desktop/files/documents.h"
#include "app/desktop/opening.h"
#include "app/desktop/panes/pane.h"
#include "app/desktop/prompts.h"
#include "app/desktop/recovery/spare_copy.h"
#include "app/desktop/window/main_window.h"
#include "app/desktop/workbench.h"
#include "ui/background_job.h"
#include "ui/text.h"

namespace robugs {
namespace {

QString uniqueRecoveryName() {
    return QUuid::createUuid().toString(QUuid::Id128);
}

/// It takes the place of each unchanged view of its file.
void showRecovered(MainWindow& window, const std::shared_ptr<Document>& document) {
    bool isShown = false;
    for (Editor* old : window.workbench().editors()) {
        if (document->path().isEmpty() || fileOf(*old->document()) != fileOf(*document) ||
            old->document()->isModified())
            continue;
        MainWindow& home = windowOf(*old);
        Pane* pane = home.panes().paneOf(old);
        openEditor(home, document, {pane, Side::Within, static_cast<int>(pane->editors().indexOf(old))});
        home.panes().take(old);
        isShown = true;
    }
    if (!isShown) openEditor(window, document);
}

}  // namespace

QString Recovery::usualFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

Recovery::Recovery(Workbench& workbench, const QString& folder, std::chrono::milliseconds pause)
    : workbench_(workbench), root_(folder), pause_(pause), own_(root_.filePath("run-" + uniqueRecoveryName())) {
    writer_.setMaxThreadCount(1);
    connect(&workbench, &Workbench::changed, this, &Recovery::watchDocuments);
    watchDocuments();
}

Recovery::~Recovery() {
    // The documents of a window that has just closed are not yet destroyed.
    for (const Editor* editor : workbench_.editors()) copies_.erase(editor->document().get());
    for (const auto& [document, copy] : copies_) copy->discard();
}

void Recovery::offerLeftovers(MainWindow& window) {
    std::list<RecoveryFolder> abandoned;
    QList<std::pair<QString, CopyOrigin>> found;
    QStringList descriptions;
    for (const QString& name : QDir(root_.path()).entryList({"run-*"}, QDir::Dirs | QDir::NoSymLinks)) {
        RecoveryFolder& folder = abandoned.emplace_back(root_.filePath(name));
        if (!folder.claim()) {
            if (const QString host = folder.otherHost(); !host.isEmpty() && !folder.copies().isEmpty())
                window.showNotice(
                    tr("Robugs on “%1” has unsaved work. If it is no longer running there, open the files in %2")
                        .arg(host, QDir::toNativeSeparators(root_.filePath(name))));
            continue;
        }
        for (const QString& copy : folder.copies()) {
            const auto origin = readOrigin(copy);
            if (!origin) {
                window.showNotice(setAside(copy));
                continue;
            }
            found.append({copy, *origin});
            descriptions.append(
                tr("%1, as of %2")
                    .arg(origin->title, QLocale().toString(QFileInfo(copy).lastModified(), QLocale::ShortFormat)));
        }
    }
    if (found.isEmpty()) return;
    const Prompts::Leftovers answer = workbench_.prompts().askAboutLeftovers(&window, descriptions);
    for (const auto& [copy, origin] : found) {
        if (answer == Prompts::Leftovers::Restore) restore(window, copy, origin);
        if (answer == Prompts::Leftovers::Discard) QFile::remove(copy);
    }
}

void Recovery::watchDocuments() {
    for (const Editor* editor : workbench_.editors()) {
        Document& document = *editor->document();
        if (!copies_.contains(&document)) watch(document, uniqueRecoveryName() + '.' + document.extension());
    }
}

void Recovery::watch(Document& document, const QString& name) {
    const auto& copy = copies_[&document] = std::make_unique<SpareCopy>(document, name, own_, writer_, pause_);
    connect(&document, &QObject::destroyed, this,
            [this, gone = &document] { copies_.extract(gone).mapped()->discard(); });
    connect(copy.get(), &SpareCopy::failed, this, [this](const QString& cause) {
        for (MainWindow* window : workbench_.windows())
            window->showNotice(tr("Unsaved work is not safe from a crash, so save it soon. Spare copy: %1").arg(cause));
    });
}

void Recovery::restore(MainWindow& window, const QString& copy, const CopyOrigin& origin) {
    const QString label = tr("Restoring “%1”…").arg(origin.title);
    const QString failure = tr("“%1” could not be restored.").arg(origin.title);
    std::shared_ptr<Document> document;
    try {
        Content content = computeInBackground(&window, label, std::bind_front(loadContent, toPath(copy)));
        document = makeDocumentInBackground(&window, label, std::move(content));
    } catch (const Cancelled&) {
        return;
    } catch (const FileError& error) {
        workbench_.prompts().showError(&window, failure, QString::fromUtf8(error.cause()) + "\n\n" + setAside(copy));
        return;
    } catch (const std::exception& error) {
        workbench_.prompts().showError(&window, failure, QString::fromUtf8(error.what()));
        return;
    }
    if (!origin.path.empty()) tieToFile(*document, origin.path, origin.stamp);
    document->markUnsaved();
    // The copy becomes ours, so that there is no moment without one. If it cannot, it is offered again.
    writer_.waitForDone();
    own_.moveIn(copy);
    watch(*document, QFileInfo(copy).fileName());
    showRecovered(window, document);
}

QString Recovery::setAside(const QString& copy) const {
    root_.mkpath("damaged");
    const QString aside = root_.filePath("damaged/" + QFileInfo(copy).fileName());
    return tr("A damaged recovery file was set aside: %1")
        .arg(QDir::toNativeSeparators(QFile::rename(copy, aside) ? aside : copy));
}

}  // namespace robugs
