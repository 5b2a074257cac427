#include "playfields/long_edit.h"

#include <QApplication>

#include "playfields/playfield_document.h"
#include "ui/background_job.h"

namespace robugs {

void applyLongEdit(PlayfieldDocument& document, const QString& label, const QString& doing,
                   std::function<void(World&, const Progress&)> edit) {
    // Only the edit holds the promise, so if it throws or is never called, the broken promise ends the wait.
    auto promise = std::make_shared<QPromise<void>>();
    promise->start();
    const QFuture<void> future = promise->future();
    document.apply(label, [edit = std::move(edit), promise = std::move(promise)](World& world) {
        const Progress progress = progressOf(*promise);
        edit(world, progress);
        report(progress, 1);
        promise->finish();
    });
    waitInDialog(QApplication::activeWindow(), doing, future);
}

}  // namespace robugs
