#include <QMenuBar>
#include <QPointer>

#include "app/desktop/challenges/challenge_maker.h"
#include "app/desktop/challenges/challenge_panel.h"
#include "app/desktop/live/retrying.h"
#include "app/desktop/panes/pane_area.h"
#include "app/desktop/window/main_window.h"
#include "app/desktop/window/menus.h"
#include "app/desktop/window/watching.h"
#include "app/desktop/workbench.h"
#include "lab/matches/ladder_window.h"
#include "lab/matches/tournament_window.h"
#include "playfields/playfield_document.h"
#include "playfields/transport.h"
#include "ui/dialogs.h"
#include "ui/editor.h"

namespace robugs {
namespace {

/// A main window has one of each kind, which keeps its results while it is closed.
template <class Kind>
Kind& presentMatchWindow(MainWindow& window) {
    auto* found = window.findChild<Kind*>({}, Qt::FindDirectChildrenOnly);
    if (found == nullptr) {
        found = new Kind(&window, window.workbench());
        QObject::connect(found, &MatchWindow::watchRequested, &window,
                         [&window, stand = QPointer<MainWindow>()](const Playfield& replay) mutable {
                             openToWatch(window, stand, replay).transport().run();
                         });
    }
    presentWindow(*found);
    return *found;
}

}  // namespace

QMenu& addMatchesMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(MainWindow::tr("Ch&allenges"));
    menu->addAction(makeAction(&window,
                               {"matches.challenges", MainWindow::tr("&Challenges"),
                                MainWindow::tr("Play the campaign, from a first wire to evolution."), "lessons"},
                               [&window] { showChallenges(window); }));
    menu->addAction(makeEditorAction(
        window,
        {"matches.retry", MainWindow::tr("&Run Again"),
         MainWindow::tr("Run from the start with your circuit as it is now."), "field-reset", Qt::Key_F4},
        runAgain));
    menu->addAction(makeEditorAction(
        window,
        {"matches.make", MainWindow::tr("&Make or Edit Challenge…"),
         MainWindow::tr("Turn the playfield in front into a challenge for others.")},
        [&window](Editor& editor) {
            editor.cancelGesture();
            (new ChallengeMaker(window, dynamic_cast<PlayfieldDocument&>(*editor.document())))->open();
        },
        [](const Editor& editor) { return !editor.document()->isRobug(); }));
    menu->addSeparator();
    menu->addAction(makeEditorAction(
        window,
        {"matches.ladder", MainWindow::tr("Challenge the &Ladder"),
         MainWindow::tr("Play the robug in front against a ladder of opponents, each better than the last."),
         "match-ladder", Qt::Key_F8},
        [&window](Editor& editor) {
            editor.cancelGesture();
            presentMatchWindow<LadderWindow>(window).challenge(editor.document());
        },
        [](const Editor& editor) { return editor.document()->isRobug(); }));
    menu->addAction(makeAction(&window,
                               {"matches.tournament", MainWindow::tr("&Tournament…"),
                                MainWindow::tr("Play robugs against each other in an arena, and rate them."),
                                "match-tournament", Qt::SHIFT | Qt::Key_F8},
                               [&window] {
                                   const Editor* front = window.panes().front();
                                   auto& tournament = presentMatchWindow<TournamentWindow>(window);
                                   if (front != nullptr && front->document()->isRobug())
                                       tournament.enter(*front->document());
                               }));
    return *menu;
}

}  // namespace robugs
