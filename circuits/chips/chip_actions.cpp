#include "circuits/chips/chip_actions.h"

#include <QMenu>

#include "circuits/board/board_session.h"
#include "circuits/board/text_dialogs.h"
#include "circuits/chips/chip_library.h"
#include "circuits/tools/carry_gesture.h"
#include "core/board/chip_edits.h"
#include "core/circuit/chips.h"
#include "core/states/compile.h"
#include "ui/actions.h"
#include "ui/examples.h"
#include "ui/text.h"

namespace robugs {
namespace {

/// Null unless one part is selected, and has that role.
const BoardPart* loneSelection(const BoardSession& session, PartRole role) {
    const PartNames& names = session.selection().parts;
    const std::optional<int> number = names.size() == 1 ? session.board().find(*names.begin()) : std::nullopt;
    if (!number) return nullptr;
    const BoardPart& part = session.board().parts()[*number];
    return info(part.part->kind).role == role ? &part : nullptr;
}

/// Something that works, to be changed.
Circuit firstMachineChip() {
    Circuit chip{.name = ChipActions::tr("States").toStdString()};
    chip.parts = {{"flip", {PartKind::Input}}, {"out", {PartKind::Output}}};
    chip.states = {{ChipActions::tr("resting").toStdString(), {}, {{1, "flip"}}},
                   {ChipActions::tr("active").toStdString(), {"out"}, {{0, "flip"}}}};
    compileStates(chip);
    return chip;
}

void leaveOpenChip(BoardSession& session) {
    OpenChip::Path path = session.chipPath();
    if (!path.empty()) path.pop_back();
    session.goInto(path);
}

}  // namespace

bool openSelectedChip(BoardSession& session) {
    const BoardPart* chip = loneSelection(session, PartRole::Chip);
    if (chip == nullptr) return false;
    OpenChip::Path path = session.chipPath();
    path.emplace_back(chip->name);
    session.goInto(path);
    return true;
}

ChipActions::ChipActions(BoardSession& session, QWidget* editor)
    : QObject(editor),
      session_(session),
      menu_(new QMenu(tr("Ch&ip"), editor)),
      choices_(menu_->addMenu(tr("&Add Chip"))),
      fromFile_(makeAction(editor,
                           {"chip.file", tr("From a &File…"), tr("Add any .rb, .blif or .kiss2 file as a chip.")},
                           [this] { Q_EMIT fileRequested(); })),
      machine_(makeAction(
          editor, {"chip.machine", tr("New &State Machine"), tr("Add a chip that is drawn as states and arrows.")},
          [this] { pickUp(firstMachineChip()); })),
      make_(makeAction(
          editor,
          {"chip.make", tr("&Make Chip…"), tr("Pack the selected parts into one chip."), {}, Qt::CTRL | Qt::Key_G},
          [&session, editor] { askToMakeChip(session, editor); })) {
    choices_->setObjectName("chip.choices");
    choices_->setToolTipsVisible(true);
    connect(choices_, &QMenu::aboutToShow, this, &ChipActions::listChoices);
    choices_->addActions({machine_, fromFile_});
    menu_->addAction(make_);
    const MenuFiller add{menu_, editor};
    QAction* unpacking = add({"chip.unpack",
                              tr("&Unpack Chip"),
                              tr("Replace the selected chip by its parts."),
                              {},
                              Qt::CTRL | Qt::SHIFT | Qt::Key_G},
                             [this] { unpack(); });
    menu_->addSeparator();
    QAction* open = add(
        {"chip.open", tr("&Open Chip"), tr("Look inside the selected chip, and edit it."), {}, Qt::ALT | Qt::Key_Down},
        [this] { openSelectedChip(session_); });
    QAction* leave =
        add({"chip.leave", tr("&Leave Chip"), tr("Go back to the board around this chip."), {}, Qt::ALT | Qt::Key_Up},
            [this] { leaveOpenChip(session_); });
    menu_->addSeparator();
    QAction* up =
        add({"chip.pin.up", tr("Move &Pin Up"), tr("Move the selected pin one place up the side of the chip.")},
            [this] { movePin(-1); });
    QAction* down =
        add({"chip.pin.down", tr("Move Pin &Down"), tr("Move the selected pin one place down the side of the chip.")},
            [this] { movePin(1); });
    menu_->addSeparator();
    QAction* saving =
        add({"chip.save", tr("&Save Chip As…"), tr("Save the selected or open chip as a file of its own.")},
            [this] { save(); });

    const auto enable = [=, this] {
        const bool isChip = loneSelection(session_, PartRole::Chip) != nullptr;
        const BoardPart* pin = loneSelection(session_, PartRole::Pin);
        make_->setEnabled(!session_.selection().parts.empty());
        unpacking->setEnabled(isChip);
        open->setEnabled(isChip);
        leave->setEnabled(session_.chip() != nullptr);
        up->setEnabled(pin != nullptr && pin->pinNumber > 1);
        down->setEnabled(pin != nullptr && std::ranges::any_of(session_.board().parts(), [pin](const BoardPart& other) {
                             return other.part->kind == pin->part->kind && other.pinNumber > pin->pinNumber;
                         }));
        saving->setEnabled(isChip || session_.chip() != nullptr);
    };
    enable();
    connect(&session, &BoardSession::changed, this, enable);
}

void ChipActions::pickUp(Circuit chip) {
    session_.showStates(false);
    session_.select({});
    session_.beginGesture(std::make_shared<AddGesture>(session_, std::move(chip)));
    Q_EMIT picked();
}

void ChipActions::listChoices() {
    constexpr int kMostOwnChips = 30;
    choices_->clear();
    const auto offer = [this](const QString& id, const QString& key, const Circuit& chip,
                              const std::function<Circuit()>& whole) {
        QAction* action =
            choices_->addAction(plainCaption((chip.name.empty() ? key : toQString(chip.name)).simplified().left(60)));
        action->setObjectName(id + key);
        action->setToolTip(
            plainToolTip(chip.about.empty() ? tr("Add this chip.") : exampleText(toQString(chip.about)).left(600)));
        connect(action, &QAction::triggered, this, [this, whole] { pickUp(whole()); });
    };
    const std::shared_ptr<const Board> board = session_.document().board();
    for (const auto& [key, chip] : board->circuit().chips) {
        const bool wouldHoldItself = session_.chip() != nullptr && std::ranges::count(session_.chip()->keys(), key) > 0;
        if (wouldHoldItself || choices_->actions().size() > kMostOwnChips) continue;
        if (choices_->isEmpty()) choices_->addSection(tr("In this circuit"));
        offer("chip.own.", toQString(key), *chip, [board, own = key] { return chipAsCircuit(board->circuit(), own); });
    }
    for (int number = 0; const Circuit& chip : session_.document().earnedChips()) {
        if (number++ == 0) choices_->addSection(tr("From earlier levels"));
        offer("chip.earned.", QString::number(number), chip, [chip] { return chip; });
    }
    choices_->addSection(tr("Library"));
    for (const auto& [name, chip] : libraryChips())
        offer("chip.library.", toQString(name), chip, [whole = &chip] { return *whole; });
    choices_->addSeparator();
    choices_->addActions({machine_, fromFile_});
    if (!menu_->isVisible()) choices_->addAction(make_);
}

void ChipActions::unpack() {
    const std::string name = *session_.selection().parts.begin();
    PartNames freed;
    if (session_.apply(tr("Unpack Chip"), [&](Circuit& circuit) { freed = unpackChip(circuit, name); }))
        session_.select({std::move(freed)});
}

void ChipActions::save() {
    session_.endGesture();
    const BoardPart* selected = loneSelection(session_, PartRole::Chip);
    Q_EMIT saveRequested(chipAsCircuit(session_.document().circuit(),
                                       selected != nullptr ? selected->part->chip : session_.chip()->keys().back()));
}

void ChipActions::movePin(int places) {
    session_.apply(tr("Move Pin"),
                   [&](Circuit& circuit) { reorderPin(circuit, *session_.selection().parts.begin(), places); });
}

}  // namespace robugs
