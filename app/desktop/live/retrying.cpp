#include "app/desktop/live/retrying.h"

#include "app/desktop/challenges/challenge_panel.h"
#include "app/desktop/challenges/challenge_stage.h"
#include "app/desktop/live/live_circuit.h"
#include "app/desktop/live/placed_banner.h"
#include "app/desktop/panes/pane_area.h"
#include "app/desktop/window/main_window.h"
#include "app/desktop/workbench.h"
#include "playfields/playfield_document.h"
#include "playfields/playfield_editor.h"
#include "playfields/transport.h"

namespace robugs {

ChallengeStage* stageHolding(const Editor& editor) {
    for (const MainWindow* window : windowOf(editor).workbench().windows())
        if (ChallengeStage* stage = challengeStageOf(*window); stage != nullptr && stage->holds(editor)) return stage;
    return nullptr;
}

PlayfieldDocument* worldOf(const Editor& board) {
    if (const auto* live = qobject_cast<LiveCircuit*>(board.document().get())) return live->world();
    if (const ChallengeStage* stage = stageHolding(board)) return stage->world();
    const auto* banner = board.findChild<PlacedBanner*>();
    return banner != nullptr ? banner->world() : nullptr;
}

void runAgain(Editor& front) {
    MainWindow& window = windowOf(front);
    front.cancelGesture();
    if (ChallengeStage* stage = stageHolding(front)) {
        stage->tryCircuit();
        return;
    }
    auto* world = qobject_cast<PlayfieldDocument*>(front.document().get());
    bool hasRun = false;
    for (const Editor* editor : window.workbench().editors())
        if (auto* banner = editor->findChild<PlacedBanner*>();
            banner != nullptr && (world != nullptr || editor == &front))
            hasRun = banner->runAgain(world) || hasRun;
    if (hasRun) return;
    if (world == nullptr) {
        window.showHint(MainWindow::tr("Place this robug on a playfield first."));
        return;
    }
    world->transport().reset();
    world->transport().run();
}

bool revealBoardOf(PlayfieldEditor& field, RobugId robug) {
    if (ChallengeStage* stage = stageHolding(field); stage != nullptr && stage->revealBoardOf(field, robug))
        return true;
    for (Editor* editor : windowOf(field).workbench().editors()) {
        auto* banner = editor->findChild<PlacedBanner*>();
        if (banner == nullptr || !banner->follow(*field.playfieldDocument(), robug)) continue;
        PaneArea& panes = windowOf(field).panes();
        if (panes.paneOf(editor) == panes.paneOf(&field))
            panes.moveEditor(editor, panes.spotBeside(&field, Side::Left));
        reveal(*editor);
        return true;
    }
    return false;
}

}  // namespace robugs
