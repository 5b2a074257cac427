#include "app/desktop/live/circuitry.h"

#include "app/desktop/files/documents.h"
#include "app/desktop/live/live_circuit.h"
#include "app/desktop/opening.h"
#include "app/desktop/window/main_window.h"
#include "app/desktop/workbench.h"
#include "circuits/circuit_editor.h"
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
            panes.moveEditor(editor, panes.spotBeside(&playfield, Side::Left));
            panes.bringToFront(&playfield);
        }
        reveal(*editor);
        return;
    }
    const Robug* found = world.playfield().findRobug(robug);
    if (found == nullptr) return;
    const auto live = std::make_shared<LiveCircuit>(world, *found, window.workbench().hand());
    QObject::connect(live.get(), &LiveCircuit::turnedTo, &playfield, &PlayfieldEditor::follow);
    openBeside(playfield, live);
}

void openCircuitCopy(PlayfieldEditor& playfield, const Circuit& circuit, const std::vector<std::string>& marked) {
    MainWindow& window = windowOf(playfield);
    const WorkOutcome outcome = window.filing().attempt(MainWindow::tr("The circuit cannot be opened."), [&] {
        const auto document = makeDocumentInBackground(&window, MainWindow::tr("Laying out the circuit…"), circuit);
        dynamic_cast<CircuitEditor&>(openBeside(playfield, document)).selectParts(marked);
    });
    if (!outcome.isDone) window.showHint(MainWindow::tr("The circuit was not opened."));
}

}  // namespace robugs
