#include "app/desktop/files/chip_files.h"

#include <QFileInfo>

#include "app/desktop/window/main_window.h"
#include "circuits/circuit_editor.h"

namespace robugs {

void serveChipFiles(CircuitEditor& editor) {
    QObject::connect(&editor, &CircuitEditor::chipFileRequested, &editor, [&editor] {
        const Filing& filing = windowOf(editor).filing();
        const QString path = filing.chooseChipFile();
        std::optional<Circuit> chip = path.isEmpty() ? std::nullopt : filing.readCircuit(path);
        if (!chip) return;
        if (chip->name.empty()) chip->name = QFileInfo(path).completeBaseName().toStdString();
        editor.pickUpChip(std::move(*chip));
    });
    QObject::connect(&editor, &CircuitEditor::saveChipRequested, &editor,
                     [&editor](const Circuit& chip) { windowOf(editor).filing().saveChip(chip); });
}

}  // namespace robugs
