#include "app/desktop/live/placing.h"

#include "app/desktop/files/documents.h"
#include "app/desktop/opening.h"
#include "app/desktop/panes/drop_place.h"
#include "app/desktop/window/main_window.h"
#include "app/desktop/workbench.h"
#include "circuits/circuit_editor.h"
#include "playfields/dialogs/new_playfield_dialog.h"
#include "playfields/playfield_editor.h"
#include "playfields/robugs/robug_hand.h"

namespace robugs {
namespace {

/// Null if none is open. Those that show come first, and of them the one nearest to hand.
Editor* handiestPlayfield(const MainWindow& window) {
    QList<Editor*> editors = window.panes().editors() + window.workbench().editors();
    editors.prepend(window.panes().front());
    editors.removeIf([](const Editor* editor) { return editor == nullptr || editor->document()->isRobug(); });
    for (Editor* editor : editors)
        if (editor->isVisible() && !editor->window()->isMinimized()) return editor;
    return editors.value(0);
}

}  // namespace

DesignPtr beginPlacing(MainWindow& window, const Circuit& circuit) {
    DesignPtr design = makeDesign(circuit);
    PaneArea& panes = window.panes();
    Editor* front = panes.front();
    Editor* playfield = handiestPlayfield(window);
    if (playfield == nullptr) {
        const auto document = makeDocument(NewPlayfieldDialog().playfield());
        playfield = front != nullptr ? &openBeside(*front, document) : &openEditor(window, document);
    } else if (playfield != front && front != nullptr && panes.paneOf(playfield) == panes.paneOf(front)) {
        panes.moveEditor(playfield, panes.spotBeside(front));  // so that it does not cover the circuit
    }
    reveal(*playfield);
    window.workbench().hand()->hold(design);
    return design;
}

bool dropOnPlayfield(Workbench& workbench, const Circuit& circuit, const DropPlace& place) {
    QWidget* target = place.widget();
    auto* playfield = holderOf<PlayfieldEditor>(target);
    if (playfield == nullptr || playfield->canvas() != target) return false;
    reveal(*playfield);
    workbench.hand()->hold(makeDesign(circuit));
    workbench.hand()->drop(*playfield->playfieldDocument(), playfield->cellAt(target->mapFromGlobal(place.at)));
    return true;
}

bool dropOnBoard(const Circuit& circuit, const DropPlace& place) {
    const Pinout pinout = pinoutOf(circuit);
    if (pinout.inputs.empty() && pinout.outputs.empty()) return false;
    QWidget* target = place.widget();
    auto* board = holderOf<CircuitEditor>(target);
    if (board == nullptr || board->boardWidget() != target) return false;
    reveal(*board);
    board->dropChip(circuit, place.at);
    return true;
}

}  // namespace robugs
