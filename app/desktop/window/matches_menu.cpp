#include <QMenuBar>
#include <QPointer>

#include "app/desktop/opening.h"
#include "app/desktop/window/main_window.h"
#include "app/desktop/window/menus.h"
#include "app/desktop/workbench.h"
#include "lab/matches/ladder_window.h"
#include "lab/matches/tournament_window.h"
#include "playfields/playfield_document.h"
#include "playfields/playfield_editor.h"
#include "playfields/transport.h"
#include "ui/dialogs.h"
#include "ui/editor.h"

namespace robugs {
namespace {

/// Games are watched in a window of their own, `stand`, where they have room.
void watchGame(MainWindow& window, QPointer<MainWindow>& stand, const Playfield& replay) {
    if (!window.workbench().windows().contains(stand)) {
        stand = &window.workbench().newReplayWindow();
        stand->resize(window.size() * 0.92);
    }
    openOverExample(*stand, [&] {
        PlayfieldEditor& game = openPlayfield(*stand, replay);
        game.playfieldDocument()->transport().run();
        game.arrangeForWatching();
        reveal(game);
    });
}

/// A main window has one of each kind, which keeps its results while it is closed.
template <class Kind>
Kind& presentMatchWindow(MainWindow& window, auto&... arguments) {
    auto* found = window.findChild<Kind*>({}, Qt::FindDirectChildrenOnly);
    if (found == nullptr) {
        found = new Kind(&window, arguments...);
        QObject::connect(found, &MatchWindow::watchRequested, &window,
                         [&window, stand = QPointer<MainWindow>()](const Playfield& replay) mutable {
                             watchGame(window, stand, replay);
                         });
    }
    presentWindow(*found);
    return *found;
}

}  // namespace

QMenu& addMatchesMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(MainWindow::tr("&Matches"));
    menu->addAction(makeEditorAction(
        window,
        {"matches.ladder", MainWindow::tr("Challenge the &Ladder"),
         MainWindow::tr("Play the robug in front against four opponents, each better than the last."), "match-ladder",
         Qt::Key_F8},
        [&window](Editor& editor) {
            editor.cancelGesture();
            presentMatchWindow<LadderWindow>(window).challenge(editor.document());
        },
        [](const Editor& editor) { return editor.document()->isRobug(); }));
    menu->addAction(makeAction(&window,
                               {"matches.tournament", MainWindow::tr("&Tournament…"),
                                MainWindow::tr("Play robugs against each other in an arena, and rate them."),
                                "match-tournament", Qt::SHIFT | Qt::Key_F8},
                               [&window] { presentMatchWindow<TournamentWindow>(window, window.workbench()); }));
    return *menu;
}

}  // namespace robugs
