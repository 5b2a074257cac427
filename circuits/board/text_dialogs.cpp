#include "circuits/board/text_dialogs.h"

#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QShortcut>

#include "circuits/board/board_session.h"
#include "circuits/board/text_form.h"
#include "core/board/chip_edits.h"
#include "core/board/frames.h"
#include "ui/text.h"

namespace robugs {
namespace {

/// `written` gets the text without the blanks at its ends.
void askForNoteText(BoardSession& session, QWidget* parent, const std::string& before,
                    const std::function<void(const std::string&)>& written) {
    auto* text = new QPlainTextEdit(toQString(before));
    text->setToolTip(BoardSession::tr("Plain text to show on the board. An empty note is removed."));
    text->setPlaceholderText(BoardSession::tr("Say what these parts do. Ctrl+Enter finishes."));
    text->setTabChangesFocus(true);
    text->moveCursor(QTextCursor::End);
    QDialog* dialog =
        openTextDialog(parent, "circuit.note.dialog", BoardSession::tr("Note"), {{BoardSession::tr("&Note:"), text}});
    auto* finish = new QShortcut(dialog);
    finish->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    QObject::connect(finish, &QShortcut::activated, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::accepted, &session, [text, written] {
        if (text->document()->isModified()) written(text->toPlainText().trimmed().toStdString());
    });
}

}  // namespace

void askForLabel(BoardSession& session, QWidget* parent) {
    session.endGesture();
    if (session.selection().parts.empty()) return;
    const std::string name = *session.selection().parts.begin();
    QLineEdit* label = selectedLine(session.board().circuit().parts.at(name).label,
                                    BoardSession::tr("Shown under the part in place of its name."));
    label->setPlaceholderText(toQString(name));
    const QDialog* dialog = openTextDialog(parent, "circuit.label.dialog", BoardSession::tr("Label"),
                                           {{BoardSession::tr("&Label:"), label}});
    QObject::connect(dialog, &QDialog::accepted, &session, [&session, name, label] {
        session.apply(BoardSession::tr("Label"), [&](Circuit& circuit) {
            // Another window may have deleted the part meanwhile.
            const auto part = circuit.parts.find(name);
            if (part != circuit.parts.end() && label->isModified()) part->second.label = label->text().toStdString();
        });
    });
}

void askForNewNote(BoardSession& session, Point at, QWidget* parent) {
    session.endGesture();
    askForNoteText(session, parent, {}, [&session, at](const std::string& text) {
        int number = 0;
        const auto add = [&](Circuit& circuit) { number = addNote(circuit, at, text); };
        if (!text.empty() && session.apply(BoardSession::tr("Add Note"), add)) session.select({{}, {}, {number}});
    });
}

void askToEditNote(BoardSession& session, QWidget* parent) {
    session.endGesture();
    if (session.selection().notes.empty()) return;
    const Note before = session.board().circuit().notes[*session.selection().notes.begin()];
    askForNoteText(session, parent, before.text, [&session, before](const std::string& text) {
        session.apply(BoardSession::tr("Edit Note"), [&](Circuit& circuit) {
            const auto note = std::ranges::find(circuit.notes, before);
            if (note == circuit.notes.end()) {  // another window has changed it meanwhile
                if (!text.empty()) addNote(circuit, before.at, text);
            } else if (text.empty() && !before.isFrame()) {
                circuit.notes.erase(note);
            } else {
                note->text = text;
            }
        });
    });
}

void askForNewFrame(BoardSession& session, QWidget* parent) {
    session.endGesture();
    QLineEdit* title =
        selectedLine({}, BoardSession::tr("What these parts are for. It stays readable when you zoom out."));
    const QDialog* dialog = openTextDialog(parent, "circuit.frame.dialog", BoardSession::tr("Frame"),
                                           {{BoardSession::tr("&Title:"), title}});
    QObject::connect(dialog, &QDialog::accepted, &session, [&session, title] {
        int number = 0;
        const PartNames parts = session.selection().parts;
        const auto add = [&](Circuit& circuit) {
            number = addFrame(circuit, parts, title->text().trimmed().toStdString());
        };
        if (!parts.empty() && session.apply(BoardSession::tr("Add Frame"), add)) session.select({{}, {}, {number}});
    });
}

void askToMakeChip(BoardSession& session, QWidget* parent) {
    session.endGesture();
    QLineEdit* title = selectedLine({}, BoardSession::tr("Written on the chip's box."));
    title->setPlaceholderText("chip");
    const QDialog* dialog = openTextDialog(parent, "chip.make.dialog", BoardSession::tr("Make Chip"),
                                           {{BoardSession::tr("&Name:"), title}});
    QObject::connect(dialog, &QDialog::accepted, &session, [&session, title] {
        std::string name;
        const auto pack = [&](Circuit& circuit) {
            name = packChip(circuit, session.selection().parts, title->text().trimmed().toStdString());
        };
        if (session.apply(BoardSession::tr("Make Chip"), pack)) session.select({{name}});
    });
}

void askForNameAndAbout(BoardSession& session, QWidget* parent) {
    session.endGesture();
    const Circuit& before = session.board().circuit();
    QLineEdit* name = selectedLine(before.name, BoardSession::tr("What this robug or chip is called."));
    auto* about = new QPlainTextEdit(toQString(before.about));
    about->setToolTip(BoardSession::tr("What this robug or chip does, for whoever opens it."));
    about->setTabChangesFocus(true);
    const QDialog* dialog = openTextDialog(parent, "circuit.about.dialog", BoardSession::tr("Name and About"),
                                           {{BoardSession::tr("&Name:"), name}, {BoardSession::tr("&About:"), about}});
    QObject::connect(dialog, &QDialog::accepted, &session, [&session, name, about] {
        session.apply(BoardSession::tr("Name and About"), [&](Circuit& circuit) {
            if (name->isModified()) circuit.name = name->text().toStdString();
            if (about->document()->isModified()) circuit.about = about->toPlainText().toStdString();
        });
    });
}

}  // namespace robugs
