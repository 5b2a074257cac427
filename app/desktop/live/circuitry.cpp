#include "app/desktop/live/circuitry.h"

#include "app/desktop/live/live_circuit.h"
#include "app/desktop/opening.h"
#include "app/desktop/window/main_window.h"
#include "app/desktop/workbench.h"
#include "playfields/playfield_editor.h"

namespace robugs {

void openCircuitry(PlayfieldEditor& playfield, RobugId robug) {
    MainWindow& window = windowOf(playfield);
    PaneArea& panes = window.panes();
    PlayfieldDocument& world = *playfield.playfieldDocument();
    for (Editor* editor : window.workbench().editors()) {
        const auto* live = qobject_cast<LiveCircuit*>(editor->document().get());
        if (live == nullptr || live->world() != &world || live->robug() != robug) continue;
        if (panes.paneOf(editor) == panes.paneOf(&playfield)) {
            panes.moveEditor(editor, panes.spotBeside(&playfield));
            panes.bringToFront(&playfield);
        }
        reveal(*editor);
        return;
    }
    if (const Robug* found = world.playfield().findRobug(robug))
        openEditor(window, std::make_shared<LiveCircuit>(world, *found, window.workbench().hand()),
                   panes.spotBeside(&playfield));
}

}  // namespace robugs
