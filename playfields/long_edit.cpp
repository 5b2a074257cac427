#include "playfields/long_edit.h"

#include <QApplication>
#include <atomic>
#include <future>

#include "playfields/playfield_document.h"
#include "ui/background_job.h"

namespace robugs {
namespace {

struct LongEditState {
    std::atomic<double> done = 0;
    std::atomic<bool> isWanted = true;
};

}  // namespace

void applyLongEdit(PlayfieldDocument& document, const QString& label, const QString& doing,
                   std::function<void(World&, const Progress&)> edit) {
    const auto state = std::make_shared<LongEditState>();
    // Only the edit holds the promise, so if it throws or is never called, the broken promise ends the wait.
    auto finished = std::make_shared<std::promise<void>>();
    const std::future<void> future = finished->get_future();
    document.apply(label, [state, edit = std::move(edit), finished = std::move(finished)](World& world) {
        const Progress progress = [&state](double done) {
            state->done.store(done, std::memory_order_relaxed);
            return state->isWanted.load();
        };
        edit(world, progress);
        report(progress, 1);
        finished->set_value();
    });
    runInBackground(QApplication::activeWindow(), doing, [&](const Progress& progress) {
        while (future.wait_for(std::chrono::milliseconds(30)) != std::future_status::ready)
            state->isWanted = progress(state->done);
    });
}

}  // namespace robugs
