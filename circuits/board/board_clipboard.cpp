#include "circuits/board/board_clipboard.h"

#include <QClipboard>
#include <QGuiApplication>

#include "circuits/board/board_session.h"
#include "core/board/layout.h"
#include "core/circuit/chips.h"
#include "core/files/files.h"
#include "core/formats/message_text.h"
#include "ui/text.h"

namespace robugs {

void copyFromBoard(const BoardSession& session) {
    const Circuit& circuit = session.board().circuit();
    const BoardSelection& selection = session.selection();
    const std::size_t count = selection.parts.size() + selection.notes.size();
    const bool isWhole = count == 0 || count == circuit.parts.size() + circuit.notes.size();
    Circuit copy = isWhole ? circuit : copyParts(circuit, selection.parts);
    dropUnusedChips(copy);
    if (!isWhole)
        for (const int note : selection.notes) copy.notes.push_back(circuit.notes[note]);
    QGuiApplication::clipboard()->setText(toQString(fileText(copy)));
}

void pasteOnBoard(BoardSession& session, Point centre, QWidget* window) {
    BoardSelection pasted;
    const auto change = [&, text = QGuiApplication::clipboard()->text()](Circuit& circuit, const Poll& poll) {
        Circuit parts = parseCircuit(unwrapMessage(text.toStdString()), BoardSession::tr("clipboard").toStdString());
        layOut(parts, poll);
        // A whole robug pasted into a new window arrives with its name.
        if (circuit == Circuit{} && !parts.states.empty()) {
            circuit = std::move(parts);
            return;
        }
        if (circuit == Circuit{}) circuit = {parts.name, parts.about, {}};
        auto note = static_cast<int>(circuit.notes.size());
        pasted.parts = pasteParts(circuit, std::move(parts), centre);
        for (; note < std::ssize(circuit.notes); ++note) pasted.notes.insert(note);
    };
    if (session.applyInBackground(BoardSession::tr("Paste"), window, BoardSession::tr("Pasting…"), change))
        session.select(std::move(pasted));
}

}  // namespace robugs
