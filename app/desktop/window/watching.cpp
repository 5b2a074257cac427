#include "app/desktop/window/watching.h"

#include "app/desktop/opening.h"
#include "app/desktop/window/main_window.h"
#include "app/desktop/workbench.h"
#include "playfields/playfield_document.h"
#include "playfields/playfield_editor.h"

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

}  // namespace robugs
