#include "app/desktop/live/circuitry.h"

#include "app/desktop/files/documents.h"
#include "app/desktop/knockouts/knockout_panel.h"
#include "app/desktop/live/live_circuit.h"
#include "app/desktop/live/retrying.h"
#include "app/desktop/opening.h"
#include "app/desktop/window/main_window.h"
#include "app/desktop/workbench.h"
#include "circuits/circuit_editor.h"
#include "core/board/board.h"
#include "playfields/playfield_editor.h"
#include "ui/background_job.h"
#include "ui/text.h"

namespace robugs {
namespace {

/// Null if the robug is dead, or its circuit was not laid out.
std::shared_ptr<LiveCircuit> makeLiveCircuit(MainWindow& window, PlayfieldDocument& world, RobugId id) {
    // A small one opens before its robug has time to die.
    constexpr std::size_t kMostPartsLaidOutAtOnce = 200;
    const Robug* robug = world.index().findRobug(id);
    if (robug == nullptr) return nullptr;
    const DesignPtr design = world.playfield().designs[robug->design].design;
    std::shared_ptr<const Board> board;
    if (design->partCount() > kMostPartsLaidOutAtOnce) {
        window.filing().attempt(MainWindow::tr("The circuit cannot be opened."), [&] {
            board = computeInBackground(&window, MainWindow::tr("Laying out the circuit…"),
                                        [design](const Progress& progress) {
                                            return std::make_shared<const Board>(design->circuit(), pollOf(progress));
                                        });
        });
        robug = world.index().findRobug(id);
        if (!board || robug == nullptr) {
            window.showHint(board ? MainWindow::tr("The robug has died meanwhile.")
                                  : MainWindow::tr("The circuit was not opened."));
            return nullptr;
        }
        if (world.playfield().designs[robug->design].design != design) board.reset();
    }
    return std::make_shared<LiveCircuit>(world, *robug, window.workbench().hand(), std::move(board));
}

/// Beside a playfield, or among the circuits. Null if that failed or was cancelled.
CircuitEditor* openUntitledCircuit(const Editor& from, const Circuit& circuit,
                                   const QPointer<PlayfieldDocument>& home) {
    MainWindow& window = windowOf(from);
    CircuitEditor* opened = nullptr;
    const WorkOutcome outcome = window.filing().attempt(MainWindow::tr("The circuit cannot be opened."), [&] {
        const auto document = makeDocumentInBackground(&window, MainWindow::tr("Laying out the circuit…"), circuit);
        opened = &dynamic_cast<CircuitEditor&>(from.document()->isRobug() ? openEditor(window, document)
                                                                          : openBeside(from, document));
        opened->findChild<KnockoutPanel*>()->setHome(home);
    });
    if (!outcome.isDone) window.showHint(MainWindow::tr("The circuit was not opened."));
    return opened;
}

}  // namespace

void openCircuitry(PlayfieldEditor& playfield, RobugId robug) {
    if (revealBoardOf(playfield, robug)) return;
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
    const std::shared_ptr<LiveCircuit> live = makeLiveCircuit(window, world, robug);
    if (!live) return;
    QObject::connect(live.get(), &LiveCircuit::turnedTo, &playfield, &PlayfieldEditor::follow);
    openBeside(playfield, live);
}

CircuitEditor* openCircuitCopy(PlayfieldEditor& playfield, const Circuit& circuit,
                               const std::vector<std::string>& marked) {
    CircuitEditor* opened = openUntitledCircuit(playfield, circuit, playfield.playfieldDocument().get());
    if (opened != nullptr) opened->selectParts(marked);
    return opened;
}

void openSimplifiedCopy(const Editor& from, Circuit circuit, PlayfieldDocument* home) {
    if (!circuit.name.empty())
        circuit.name = MainWindow::tr("%1, simplified").arg(toQString(circuit.name)).toStdString();
    CircuitEditor* opened = openUntitledCircuit(from, circuit, home);
    // Closing it loses nothing that one click would not bring back.
    if (opened != nullptr && opened->simplify()) opened->document()->markSaved(opened->document()->capture().revision);
}

}  // namespace robugs
