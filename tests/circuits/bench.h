#pragma once

#include <QApplication>

#include "circuits/circuit_editor.h"
#include "core/files/files.h"
#include "tests/support/catch.h"
#include "tests/window_support/input.h"

namespace robugs::test {

inline Circuit wallDodger() {
    return parseCircuit(R"(robug = 1
[parts]
nose  = { kind = "bumper", at = [2, 4] }
go    = { kind = "on", at = [2, 9] }
turn  = { kind = "rotate_right", in = ["nose"], at = [10, 4] }
motor = { kind = "thruster", in = ["go"], at = [10, 9] })",
                        "dodger");
}

/// An editor that is showing, with its document.
struct Bench {
    explicit Bench(Circuit circuit = wallDodger())
        : document(std::make_shared<CircuitDocument>(std::move(circuit))),
          editor(document),
          board(editor.boardWidget()) {
        editor.resize(900, 640);
        editor.show();
        QApplication::processEvents();
    }

    const Part& part(const std::string& name) const { return document->circuit().parts.at(name); }
    std::string savedText() const { return document->capture().fileText({}); }
    void pickUp(PartKind kind) const {
        if (editor.palettePosition(kind).isNull())
            click(editor.findChild<QWidget*>(isLifePart(kind) ? "circuit.palette.life" : "circuit.palette.arena"),
                  {20, 8});
        click(editor.paletteWidget(), editor.palettePosition(kind));
    }
    QPoint at(int x, int y) const { return editor.placePosition({x, y}); }

    std::shared_ptr<CircuitDocument> document;
    CircuitEditor editor;
    QWidget* board;
};

}  // namespace robugs::test
