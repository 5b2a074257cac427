#include "app/desktop/window/watching.h"

#include "app/desktop/opening.h"
#include "app/desktop/window/main_window.h"
#include "app/desktop/workbench.h"
#include "lab/experiments/experiment_window.h"
#include "playfields/playfield_document.h"
#include "playfields/playfield_editor.h"
#include "playfields/transport.h"

namespace robugs {

PlayfieldDocument& openToWatch(MainWindow& window, QPointer<MainWindow>& stand, const Playfield& replay) {
    if (!window.workbench().windows().contains(stand)) {
        stand = &window.workbench().newReplayWindow();
        stand->resize(window.size() * 0.92);
    }
    PlayfieldEditor* game = nullptr;
    openOverExample(*stand, [&] {
        game = &openPlayfield(*stand, replay);
        game->arrangeForWatching();
        reveal(*game);
    });
    return *game->playfieldDocument();
}

void serveExperiments(Editor& editor, Workbench& workbench) {
    auto* field = qobject_cast<PlayfieldEditor*>(&editor);
    if (field == nullptr) return;
    offerExperiments(*field, workbench,
                     [field, stand = QPointer<MainWindow>()](const Playfield& run, std::uint64_t lastTick) mutable {
                         openToWatch(windowOf(*field), stand, run).transport().runTo(lastTick);
                     });
}

}  // namespace robugs
