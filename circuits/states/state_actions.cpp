#include "circuits/states/state_actions.h"

#include <QClipboard>
#include <QGuiApplication>

#include "circuits/board/board_session.h"
#include "circuits/render/circuit_picture.h"
#include "circuits/states/state_dialogs.h"
#include "circuits/states/state_page.h"
#include "circuits/states/state_session.h"
#include "circuits/states/state_view.h"
#include "core/board/state_layout.h"
#include "core/files/files.h"
#include "core/formats/message_text.h"
#include "ui/actions.h"
#include "ui/drawing.h"
#include "ui/text.h"

namespace robugs {

StateActions::StateActions(StateSession& session, StatePage& page, QWidget* editor)
    : QObject(editor),
      session_(session),
      page_(page),
      toggle_(makeToggle(editor,
                         {"states.show", tr("Show as States"),
                          tr("Show it as states and arrows, or as gates again. On an empty board, draw it so."),
                          "circuit-states", Qt::Key_S},
                         [this] {
                             session_.board().showsStates() ? session_.board().showStates(false) : session_.show();
                             toggle_->setChecked(session_.board().showsStates());
                         })) {
    toggle_->setIconText(tr("States"));
    makeTools(editor);
    QAction* asStates = makeAction(
        editor,
        {"states.keep", tr("Edit as States"), tr("Replace the gates by these states, so that you can change them.")},
        [this] { session_.editAsStates(); });
    QAction* asGates = makeAction(
        editor,
        {"states.dissolve", tr("Edit as Gates"), tr("Keep the gates that the states stand for, and drop the diagram.")},
        [this] { session_.editAsGates(); });
    QAction* picture =
        makeAction(editor, {"states.export", tr("Export Diagram…"), tr("Save this diagram as PNG or SVG.")},
                   [this] { exportPicture(); });
    others_ = {asStates, asGates, picture};
    page.offer(asStates);

    const auto follow = [=, this] {
        const bool isShown = session_.board().showsStates();
        toggle_->setChecked(isShown);
        for (QAction* tool : std::as_const(tools_)) tool->setVisible(isShown);
        asStates->setVisible(session_.isDiscovered());
        asGates->setVisible(!session_.board().board().circuit().states.empty());
        picture->setVisible(isShown);
        picture->setEnabled(!session_.machine().states.empty());
    };
    follow();
    connect(&session, &StateSession::machineChanged, this, follow);
}

void StateActions::makeTools(QWidget* editor) {
    StateView* view = &page_.view();
    const auto add = [&](const ActionSpec& spec, const std::function<void()>& triggered) {
        return tools_.emplace_back(makeAction(editor, spec, triggered));
    };
    QAction* state =
        add({"states.add", tr("Add State…"), tr("Add a state, and say what it does there."), "state-add", Qt::Key_A},
            [this, view] { askForNewState(session_, view->placeOfInterest(), view); });
    QAction* arrow = add(
        {"states.arrow", tr("Add Arrow…"), tr("Add an arrow from the selected state."), "state-arrow", Qt::Key_W},
        [this, view] {
            askForNewArrow(session_, session_.selection().begin()->state, std::nullopt, view->placeOfInterest(), view);
        });
    QAction* edit =
        add({"states.edit", tr("Edit…"), tr("Change the selected state or arrow."), "circuit-label", Qt::Key_F2},
            [this, view] { askToEditInDiagram(session_, *session_.selection().begin(), view); });
    QAction* remove = add({"states.delete", tr("Delete"), tr("Remove the selected states and arrows."), "edit-delete"},
                          [this] { session_.removeSelection(); });
    QAction* pins =
        add({"states.pins", tr("Pins…"), tr("Name the inputs and outputs that it has as a chip."), "state-pins"},
            [this, view] { askForMachinePins(session_, view); });
    QAction* tidy =
        add({"states.tidy", tr("Tidy Layout"), tr("Arrange the states so that arrows are short."), "circuit-tidy"},
            [this, view] {
                session_.rearrange(tr("Tidy Layout"), arrangeStates);
                view->zoomToFit();
            });
    add({"states.fit", tr("Show Whole Diagram"), tr("Zoom so that every state is in view."), "field-fit"},
        [view] { view->zoomToFit(); });

    const auto enable = [=, this] {
        const bool mayChange = !session_.isDiscovered();
        const std::size_t selected = session_.selection().size();
        for (QAction* action : {state, pins, tidy}) action->setEnabled(mayChange);
        arrow->setEnabled(mayChange && selected == 1);
        edit->setEnabled(selected == 1);
        remove->setEnabled(mayChange && selected > 0);
    };
    enable();
    connect(&session_, &StateSession::selectionChanged, this, enable);
}

bool StateActions::can(Editor::Command command) const {
    using enum Editor::Command;
    const DiagramPlaces& selection = session_.selection();
    const bool hasState = !std::ranges::all_of(selection, &DiagramPlace::isArrow);
    if (session_.isDiscovered() && (command == Cut || command == Delete || command == Paste)) return false;
    if (command == Cut || command == Delete) return command == Cut ? hasState : !selection.empty();
    if (command == Copy && !selection.empty()) return hasState;
    return (command != Copy && command != SelectAll) || !session_.machine().states.empty();
}

void StateActions::perform(Editor::Command command) {
    using enum Editor::Command;
    constexpr double kZoomStep = 1.25;
    if (!can(command)) return;
    if (command == Cut || command == Copy) copy();
    if (command == Cut || command == Delete) session_.removeSelection();
    if (command == Paste) paste();
    if (command == ZoomIn || command == ZoomOut) page_.view().zoomBy(command == ZoomIn ? kZoomStep : 1 / kZoomStep);
    if (command == ZoomToFit) page_.view().zoomToFit();
    if (command != SelectAll) return;
    DiagramPlaces all;
    for (int state = 0; state < std::ssize(session_.machine().states); ++state) all.insert({state});
    session_.select(std::move(all));
}

void StateActions::copy() const {
    Circuit copied =
        session_.selection().empty() ? session_.machine() : copyStates(session_.machine(), session_.selection());
    copied.chips.clear();
    QGuiApplication::clipboard()->setText(toQString(fileText(copied)));
}

void StateActions::paste() {
    DiagramPlaces pasted;
    const auto change = [&pasted, text = QGuiApplication::clipboard()->text().toStdString(),
                         at = page_.view().placeOfInterest()](Circuit& machine) {
        pasted = pasteStates(machine, parseCircuit(unwrapMessage(text), tr("clipboard").toStdString()), at);
    };
    if (session_.apply(tr("Paste"), change)) session_.select(std::move(pasted));
}

void StateActions::exportPicture() const {
    const Drawing drawing = CircuitPicture(session_.machine()).drawing();
    requestExport(page_, {tr("Export Diagram"),
                          "states",
                          {{Editor::tr("PNG image"), "png", [drawing] { return pngOf(drawing); }},
                           {Editor::tr("SVG drawing"), "svg", [drawing] { return svgOf(drawing); }}}});
}

}  // namespace robugs
