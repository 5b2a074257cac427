#include "ui/document.h"

#include <QFileInfo>
#include <QFutureWatcher>

#include "ui/background_job.h"
#include "ui/examples.h"

namespace robugs {

void Document::setPath(const QString& path) {
    path_ = path;
    Q_EMIT statusChanged();
}

QString Document::title() const {
    if (!path_.isEmpty()) return QFileInfo(path_).fileName();
    QString name = contentName().simplified();
    if (!name.isEmpty()) return isRobug() ? name : exampleText(name);
    return isRobug() ? tr("New robug") : tr("New playfield");
}

void Document::catchUp(QWidget* window, const QString& label) {
    if (isSettled()) return;
    QPromise<void> promise;
    promise.start();
    QFutureWatcher<void> watcher;
    const auto finish = [&promise] { promise.finish(); };
    connect(&watcher, &QFutureWatcherBase::canceled, finish);
    watcher.setFuture(promise.future());
    whenSettled(&watcher, finish);
    waitInDialog(window, label, promise.future());
    if (promise.isCanceled()) throw Cancelled();
}

void Document::markSaved(std::uint64_t revision) {
    savedRevision_ = revision;
    Q_EMIT statusChanged();
}

}  // namespace robugs
