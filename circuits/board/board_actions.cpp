#include "circuits/board/board_actions.h"

#include <QActionGroup>
#include <QHBoxLayout>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

#include "circuits/board/board_clipboard.h"
#include "circuits/board/board_session.h"
#include "circuits/board/board_view.h"
#include "circuits/board/drawing_actions.h"
#include "circuits/board/text_dialogs.h"
#include "circuits/chips/chip_actions.h"
#include "circuits/palette/part_finder.h"
#include "circuits/states/state_actions.h"
#include "circuits/tools/pointer_tool.h"
#include "circuits/tools/solder_tool.h"
#include "core/board/frames.h"
#include "core/board/layout.h"
#include "ui/actions.h"
#include "ui/controls.h"

namespace robugs {
namespace {

/// Place has a button of its own, which stays in view however narrow the editor is.
QWidget* boardToolBar(const QList<QAction*>& actions, QAction* place, QWidget* parent) {
    auto* tools = new QToolBar;
    setUpToolBar(*tools, BoardActions::tr("Circuit tools"));
    tools->addActions(actions);
    qobject_cast<QToolButton*>(tools->widgetForAction(actions.front()))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QToolButton* button = makeActionButton(place, Qt::ToolButtonTextOnly);
    QObject::connect(place, &QAction::visibleChanged, button,
                     [button, place] { button->setVisible(place->isVisible()); });
    button->setStyleSheet(
        "QToolButton { background: #2f6fdb; color: white; font-weight: bold; border: none; border-radius: 5px;"
        " padding: 5px 22px; } QToolButton:hover, QToolButton:focus { background: #245bb8; }");
    auto* bar = new QWidget(parent);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(0, 0, 6, 0);
    row->addWidget(tools, 1);
    row->addWidget(button);
    return bar;
}

}  // namespace

BoardActions::BoardActions(BoardSession& session, BoardView& view, const StateActions& states, QWidget* editor)
    : QObject(editor), session_(session), view_(view), menu_(new QMenu(tr("&Circuit"), editor)) {
    const MenuFiller add{menu_, editor};
    menu_->addAction(states.toggle());
    menu_->addSeparator();
    menu_->addActions(states.tools());
    const qsizetype firstForGates = menu_->actions().size();
    QAction* pointer =
        add({"circuit.pointer", tr("P&ointer"), tr("Select, move and wire parts."), "circuit-pointer", Qt::Key_V},
            [this] { session_.chooseTool(std::make_shared<PointerTool>(session_)); });
    QAction* solder = add({"circuit.solder", tr("&Soldering Iron"), tr("Click an output and an input to join them."),
                           "circuit-solder", Qt::Key_W},
                          [this] { session_.chooseTool(std::make_shared<SolderTool>(session_)); });
    auto* tools = new QActionGroup(this);
    for (QAction* tool : {pointer, solder}) tools->addAction(tool)->setCheckable(true);
    pointer->setChecked(true);

    menu_->addSeparator();
    add({"circuit.add", tr("&Add Part…"), tr("Add a part by typing its name."), "circuit-add", Qt::Key_A},
        [finder = new PartFinder(session, view)] { finder->open(); });
    add({"circuit.note", tr("Add Not&e…"), tr("Write a note on the board."), "circuit-note", Qt::Key_N},
        [this, editor] { askForNewNote(session_, view_.placeOfInterest(), editor); });
    QAction* frame = add({"circuit.frame", tr("Add &Frame…"), tr("Put a titled frame round the selected parts."),
                          "circuit-frame", Qt::Key_F},
                         [this, editor] { askForNewFrame(session_, editor); });
    QAction* rotate = add({"circuit.rotate", tr("&Rotate"), tr("Turn the held or selected parts a quarter."),
                           "circuit-rotate", Qt::Key_R},
                          [this] { session_.rotate(); });
    QAction* label =
        add({"circuit.label", tr("&Label…"), tr("Write a label under the selected part, or edit the selected note."),
             "circuit-label", Qt::Key_F2},
            [this, editor] { (session_.selection().parts.empty() ? askToEditNote : askForLabel)(session_, editor); });
    QAction* remove =
        add({"circuit.delete", tr("&Delete"), tr("Remove the selected parts, notes or wire."), "edit-delete", {}},
            [this] { session_.removeSelection(); });
    menu_->addSeparator();
    add({"circuit.tidy", tr("&Tidy Layout"), tr("Arrange all parts from left to right."), "circuit-tidy", {}}, [this] {
        session_.applyInBackground(tr("Tidy Layout"), &view_, tr("Tidying…"), tidy);
        view_.zoomToFit();
    });
    QAction* fit =
        add({"circuit.fit", tr("Show &Whole Circuit"), tr("Zoom so that every part is in view."), "field-fit", {}},
            [this] { view_.zoomToFit(); });
    QAction* trace = add({"circuit.trace", tr("Tra&ce Selection"),
                          tr("Dim all that neither feeds the selection nor is fed by it."), "circuit-trace", Qt::Key_T},
                         [] {});
    trace->setCheckable(true);
    connect(trace, &QAction::toggled, &view, &BoardView::setTracing);
    QList<QAction*> forGates = menu_->actions().mid(firstForGates);
    add({"circuit.find", tr("Find…"), tr("Find parts or states by name, label or kind."), "circuit-find",
         Qt::CTRL | Qt::Key_F},
        [this] { Q_EMIT findRequested(); });
    add({"circuit.about",
         tr("&Name and About…"),
         tr("Name this robug, or the open chip, and say what it does."),
         "circuit-about",
         {}},
        [this, editor] { askForNameAndAbout(session_, editor); });
    const QList<QAction*> onToolBar = menu_->actions();
    menu_->addSeparator();
    addDrawingActions(*menu_, session, editor);
    forGates += menu_->actions().mid(onToolBar.size());
    menu_->addSeparator();
    menu_->addActions(states.others());
    menu_->addSeparator();
    QAction* place = add({"circuit.place", tr("&Place"), tr("Pick up a copy of this robug to drop on a playfield."),
                          "circuit-place", Qt::Key_P},
                         [this] { Q_EMIT placeRequested(); });
    toolBar_ = boardToolBar(onToolBar, place, editor);
    for (QAction* twin : {remove, fit}) menu_->removeAction(twin);  // the Edit and View menus have their like

    const auto enable = [this, rotate, label, remove, frame] {
        const BoardSelection& selection = session_.selection();
        rotate->setEnabled(!selection.parts.empty() || session_.hasGesture());
        label->setEnabled(selection.parts.size() + selection.notes.size() == 1);
        frame->setEnabled(!selection.parts.empty());
        remove->setEnabled(!selection.empty());
    };
    enable();
    connect(&session, &BoardSession::changed, this, enable);
    const auto followMode = [this, forGates] {
        for (QAction* action : forGates) action->setVisible(!session_.showsStates());
    };
    followMode();
    connect(&session, &BoardSession::modeChanged, this, followMode);
    connect(&view, &BoardView::activated, this, [this, label] {
        if (!openSelectedChip(session_)) label->trigger();
    });
}

bool BoardActions::can(Editor::Command command) const {
    using enum Editor::Command;
    if (command == Cut) return !session_.selection().empty() && !session_.selection().wire;
    if (command == Copy) return !session_.board().isEmpty() && !session_.selection().wire;
    if (command == Delete) return !session_.selection().empty();
    return command != SelectAll || !session_.board().isEmpty();
}

void BoardActions::perform(Editor::Command command) {
    using enum Editor::Command;
    constexpr double kZoomStep = 1.25;
    if (!can(command)) return;
    if (command == Cut || command == Copy) selectContents();
    switch (command) {
    case Cut:
        copyFromBoard(session_);
        session_.removeSelection();
        break;
    case Copy: copyFromBoard(session_); break;
    case Paste: pasteOnBoard(session_, view_.placeOfInterest(), &view_); break;
    case Delete: session_.removeSelection(); break;
    case SelectAll: selectAll(); break;
    case ZoomIn: view_.zoomBy(kZoomStep); break;
    case ZoomOut: view_.zoomBy(1 / kZoomStep); break;
    case ZoomToFit: view_.zoomToFit(); break;
    }
}

void BoardActions::selectContents() {
    BoardSelection selection = session_.selection();
    addContents(session_.board().circuit(), selection.parts, selection.notes);
    session_.select(std::move(selection));
}

void BoardActions::selectAll() {
    session_.endGesture();
    PartNames all;
    for (const BoardPart& part : session_.board().parts()) all.emplace_hint(all.end(), part.name);
    NoteNumbers notes;
    for (int note = 0; note < std::ssize(session_.board().circuit().notes); ++note) notes.insert(note);
    session_.select({std::move(all), {}, std::move(notes)});
}

}  // namespace robugs
