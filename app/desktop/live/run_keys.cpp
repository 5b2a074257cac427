#include "app/desktop/live/run_keys.h"

#include <QShortcut>

#include "app/desktop/live/live_circuit.h"
#include "circuits/board/board_view.h"
#include "circuits/circuit_editor.h"
#include "playfields/playfield_document.h"
#include "playfields/transport.h"

namespace robugs {

void serveRunKeys(CircuitEditor& editor, LiveCircuit& live) {
    const auto serve = [&live](QWidget* within, const QKeySequence& keys, auto act) {
        auto* shortcut = new QShortcut(keys, within);
        shortcut->setContext(Qt::WidgetWithChildrenShortcut);
        QObject::connect(shortcut, &QShortcut::activated, &live, [&live, act] {
            if (live.world() != nullptr) act(live.world()->transport());
        });
        // The bench has the same keys, and Qt obeys neither of two.
        const auto yieldToBench = [&live, shortcut] { shortcut->setEnabled(live.bench() == nullptr); };
        yieldToBench();
        QObject::connect(&live, &CircuitDocument::benchChanged, shortcut, yieldToBench);
        return shortcut;
    };
    const auto runOrPause = [](Transport& transport) { transport.runOrPause(); };
    serve(&editor, Qt::Key_F5, runOrPause);
    serve(&editor, Qt::Key_F6, [](Transport& transport) { transport.step(); });
    serve(&editor, Qt::SHIFT | Qt::Key_F5, [](Transport& transport) { transport.reset(); });
    // Elsewhere, Space presses the button that has the focus.
    serve(editor.findChild<BoardView*>(), Qt::Key_Space, runOrPause)->setAutoRepeat(false);
}

}  // namespace robugs
