#include "app/desktop/live/run_keys.h"

#include <QShortcut>

#include "app/desktop/live/retrying.h"
#include "circuits/board/board_view.h"
#include "circuits/circuit_editor.h"
#include "circuits/understanding/circuit_bench.h"
#include "playfields/playfield_document.h"
#include "playfields/transport.h"

namespace robugs {

void serveRunKeys(CircuitEditor& editor) {
    CircuitDocument& circuit = *editor.circuitDocument();
    const auto serve = [&editor, &circuit](const QKeySequence& keys, void (Transport::*act)()) {
        auto* shortcut = new QShortcut(keys, &editor);
        shortcut->setContext(Qt::WidgetWithChildrenShortcut);
        QObject::connect(shortcut, &QShortcut::activated, &editor, [&editor, act] {
            if (PlayfieldDocument* world = worldOf(editor)) (world->transport().*act)();
        });
        // The bench has the same keys, and Qt obeys neither of two.
        const auto yieldToBench = [&circuit, shortcut] { shortcut->setEnabled(circuit.bench() == nullptr); };
        yieldToBench();
        QObject::connect(&circuit, &CircuitDocument::benchChanged, shortcut, yieldToBench);
    };
    serve(Qt::Key_F5, &Transport::runOrPause);
    serve(Qt::Key_F6, &Transport::step);
    serve(Qt::SHIFT | Qt::Key_F5, &Transport::reset);

    // Outside the board, Space presses the button that has the focus.
    auto* space = new QShortcut(Qt::Key_Space, editor.findChild<BoardView*>());
    space->setContext(Qt::WidgetWithChildrenShortcut);
    space->setAutoRepeat(false);
    QObject::connect(space, &QShortcut::activated, &editor, [&editor, &circuit] {
        if (CircuitBench* bench = circuit.bench())
            bench->setRunning(!bench->isRunning());
        else if (PlayfieldDocument* world = worldOf(editor))
            world->transport().runOrPause();
    });
}

}  // namespace robugs
