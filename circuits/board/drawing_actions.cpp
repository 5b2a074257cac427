#include "circuits/board/drawing_actions.h"

#include "circuits/board/board_session.h"
#include "circuits/board/board_view.h"
#include "circuits/board/find_bar.h"
#include "core/board/gate_edits.h"
#include "core/circuit/plain_gates.h"
#include "ui/actions.h"
#include "ui/text.h"

namespace robugs {
namespace {

/// The selected wire, or all inputs of the selected parts.
std::vector<Pin> inputsToInvert(const BoardSession& session) {
    std::vector<Pin> pins;
    if (const std::optional<Pin>& wire = session.selection().wire) pins.push_back(*wire);
    for (const std::string& name : session.selection().parts)
        for (int pin = 0; pin < std::ssize(session.board().shape(name).inputs); ++pin)
            pins.push_back({name, PinSide::Input, pin});
    std::erase_if(pins,
                  [&](const Pin& pin) { return !canInvertInputs(session.board().circuit().parts.at(pin.part).kind); });
    return pins;
}

/// The selected wire, or all that leave the selected parts for others.
std::vector<Pin> wiresToLink(const BoardSession& session) {
    const Board& board = session.board();
    const BoardSelection& selection = session.selection();
    std::vector<Pin> pins;
    if (selection.wire) pins.push_back(*selection.wire);
    for (const Wire& wire : board.wires())
        if (selection.parts.contains(board.parts()[wire.source].name) &&
            !selection.parts.contains(board.parts()[wire.sink].name))
            pins.push_back(board.input(wire));
    return pins;
}

/// If any has it, none does afterwards. Otherwise all do.
void switchInputs(Circuit& circuit, const std::vector<Pin>& pins, bool (Part::*has)(std::size_t) const,
                  void (Part::*set)(std::size_t, bool)) {
    const bool anyHas =
        std::ranges::any_of(pins, [&](const Pin& pin) { return (circuit.parts.at(pin.part).*has)(pin.index); });
    for (const Pin& pin : pins) (circuit.parts.at(pin.part).*set)(pin.index, !anyHas);
}

}  // namespace

void addDrawingActions(QMenu& menu, BoardSession& session, QWidget* editor) {
    const MenuFiller add{&menu, editor};
    const auto changeWidth = [&session](bool widens) {
        session.apply(widens ? BoardSession::tr("Add Input") : BoardSession::tr("Remove Input"), [&](Circuit& circuit) {
            for (const std::string& name : session.selection().parts) changeGateWidth(circuit, name, widens);
        });
    };
    QAction* widen = add({"circuit.widen",
                          BoardSession::tr("Add Inp&ut"),
                          BoardSession::tr("Give the selected gate another input, up to eight."),
                          {},
                          Qt::Key_BracketRight},
                         [changeWidth] { changeWidth(true); });
    QAction* narrow = add({"circuit.narrow",
                           BoardSession::tr("Remo&ve Input"),
                           BoardSession::tr("Take an input from the selected gate."),
                           {},
                           Qt::Key_BracketLeft},
                          [changeWidth] { changeWidth(false); });
    QAction* invert =
        add({"circuit.invert",
             BoardSession::tr("&Invert Input"),
             BoardSession::tr("Invert the selected wire where it arrives, or all inputs of the selected parts."),
             {},
             Qt::Key_I},
            [&session] {
                session.apply(BoardSession::tr("Invert Input"), [&](Circuit& circuit) {
                    switchInputs(circuit, inputsToInvert(session), &Part::isInverted, &Part::setInverted);
                });
            });
    QAction* link =
        add({"circuit.link",
             BoardSession::tr("Wire or Lin&k"),
             BoardSession::tr("Show the selected wire, or those that leave the selected parts, by name or as a line."),
             {},
             Qt::Key_L},
            [&session] {
                session.apply(BoardSession::tr("Wire or Link"), [&](Circuit& circuit) {
                    switchInputs(circuit, wiresToLink(session), &Part::isLinked, &Part::setLinked);
                });
            });
    QAction* merge =
        add({"circuit.merge",
             BoardSession::tr("&Merge Gates"),
             BoardSession::tr("Draw the selected NOTs as inverted inputs, and chains of gates as wide ones."),
             {},
             Qt::Key_M},
            [&session] {
                session.apply(BoardSession::tr("Merge Gates"),
                              [&](Circuit& circuit) { mergeGates(circuit, session.selection().parts); });
            });

    const auto enable = [=, &session] {
        const BoardSelection& selection = session.selection();
        const auto anySelected = [&](const auto& holds) {
            return std::ranges::any_of(selection.parts, [&](const std::string& name) {
                return holds(session.board().circuit().parts.at(name));
            });
        };
        widen->setEnabled(
            anySelected([](const Part& part) { return canBeWide(part.kind) && part.width < kMaxGateWidth; }));
        narrow->setEnabled(anySelected([](const Part& part) { return part.width != 0; }));
        invert->setEnabled(!inputsToInvert(session).empty());
        link->setEnabled(selection.wire || !selection.parts.empty());
        merge->setEnabled(selection.parts.size() > 1);
    };
    enable();
    QObject::connect(&session, &BoardSession::changed, &menu, enable);
}

int findOnBoard(BoardSession& session, BoardView& view, const QString& text, int turn) {
    const Board& board = session.board();
    std::vector<int> items;  // as BoardFocus numbers them
    int item = 0;
    const auto consider = [&](const QString& words) {
        if (!text.trimmed().isEmpty() && matchesSearch(words, text)) items.push_back(item);
        ++item;
    };
    for (const BoardPart& part : board.parts())
        consider(QStringList{toQString(part.name), toQString(part.part->label), partTitle(*part.part),
                             toQString(info(part.part->kind).word),
                             part.chip != nullptr ? toQString(part.chip->name) : QString()}
                     .join(' '));
    for (const Note& note : board.circuit().notes) consider(toQString(note.text));

    session.endGesture();
    if (!items.empty()) view.boardFocus().goTo(items[std::max(turn, 0) % items.size()]);
    if (turn == FindBar::kAll) {
        BoardSelection all;
        for (const int found : items) {
            if (const int note = found - static_cast<int>(board.parts().size()); note >= 0)
                all.notes.insert(note);
            else
                all.parts.emplace(board.parts()[found].name);
        }
        session.select(std::move(all));
    }
    return static_cast<int>(items.size());
}

}  // namespace robugs
