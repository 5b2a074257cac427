#include "playfields/robugs/robug_actions.h"

#include <QActionGroup>
#include <QMenu>

#include "core/world/arena_edits.h"
#include "core/world/edits.h"
#include "playfields/render/art.h"
#include "playfields/view/field_camera.h"
#include "ui/actions.h"
#include "ui/text.h"

namespace robugs {

RobugActions::RobugActions(FieldContext context, FieldCamera& camera, QWidget* owner)
    : context_(context), camera_(camera), menu_(new QMenu(tr("Ro&bugs"), owner)), types_(new QActionGroup(this)) {
    const MenuFiller add{menu_, owner};
    circuitry_ = add({"playfield.circuitry", tr("&Circuitry"),
                      tr("Opens the robug's circuit, to watch and edit it live."), "field-circuitry", Qt::Key_C},
                     [this] {
                         if (const RobugId robug = livingRobug()) Q_EMIT circuitryRequested(robug);
                     });
    descent_ =
        add({"playfield.descent", tr("Line of &Descent"),
             tr("Lists every mutation that led to the robug, and what each was worth."), "species-descent", Qt::Key_J},
            [this] { Q_EMIT descentRequested(); });
    makeTypeMenu(owner);
    makeChassisMenu(owner);
    track_ = add(
        {"playfield.track", tr("&Track"), tr("Keeps the robug in the middle of this view."), "field-track", Qt::Key_T},
        [this] {
            camera_.track(track_->isChecked() ? livingRobug() : 0);
            refresh();
        });
    track_->setCheckable(true);
    trackOff_ =
        add({"playfield.trackOff", tr("Track &Off"), tr("Stops following the robug."), {}, Qt::SHIFT | Qt::Key_T},
            [this] { camera_.track(0); });
    menu_->addSeparator();
    pickUp_ = add({"playfield.pickUp", tr("&Pick Up"), tr("Takes the robug, to drop it on any playfield.")},
                  [this] { context_.hand.pickUp(context_.document, livingRobug()); });
    turn_ = add({"playfield.turn", tr("Tu&rn"), tr("Turns each robug a quarter clockwise."), {}, Qt::Key_E},
                [this] { turnChosen(); });
    selectSpecies_ = add({"playfield.selectSpecies", tr("Select Whole Sp&ecies"),
                          tr("Selects every robug that has the same circuit as a selected one.")},
                         [this] { selectSpecies(); });
    scatter_ = add({"playfield.scatterRobugs", tr("&Scatter Selection…"),
                    tr("Spreads the selected robugs, or clones of them, over the playfield."), "field-scatter"},
                   [this] { Q_EMIT scatterRequested(); });
    menu_->addSeparator();
    kill_ = add({"playfield.kill", tr("&Kill"), tr("Removes the selected robugs."), "field-kill", Qt::Key_K},
                [this] { killSelection(tr("Kill")); });

    connect(&context.selection, &RobugSelection::summaryChanged, this, &RobugActions::refresh);
    connect(&context.hand, &RobugHand::changed, this, &RobugActions::refresh);
    connect(&camera, &FieldCamera::trackedChanged, this, &RobugActions::refresh);
    refresh();
}

QString RobugActions::nameOf(RobugType type) {
    const QStringList names{tr("Independent"), tr("Social"),    tr("Green team"),
                            tr("Red team"),    tr("Blue team"), tr("Yellow team")};
    return names[static_cast<int>(type)];
}

void RobugActions::killSelection(const QString& label) {
    context_.document.apply(label, [ids = context_.selection.ids()](World& world) { killRobugs(world, ids); });
    context_.selection.clear();
}

void RobugActions::makeTypeMenu(QWidget* owner) {
    auto* menu = new QMenu(owner);
    types_->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (int i = 0; i < static_cast<int>(kTypeWords.size()); ++i) {
        const auto type = static_cast<RobugType>(i);
        const QString tip = type == RobugType::Independent ? tr("Every other robug is its enemy.")
                            : type == RobugType::Social    ? tr("Robugs of other species are its enemies.")
                                                           : tr("Robugs outside its team are its enemies.");
        QAction* action = makeToggle(
            owner, {"playfield.type." + toQString(word(type)), nameOf(type), tip, {}, QKeySequence(Qt::Key_1 + i)},
            [this, type] { setTypeOfChosen(type); });
        action->setIcon(robugPixmap(lookOf(type), Heading::North, 24, 2));
        menu->addAction(types_->addAction(action));
    }
    protected_ = makeToggle(
        owner, {"playfield.protected", tr("&Protected"), tr("Missiles do a protected robug no harm."), {}, Qt::Key_0},
        [this] { setProtectionOfChosen(protected_->isChecked()); });
    menu->addSeparator();
    menu->addAction(protected_);
    type_ = makeAction(owner, {"playfield.type", tr("T&ype"),
                               tr("Chooses the robug's side, and whether it is protected."), "field-type"});
    type_->setMenu(menu);
    menu_->addAction(type_);
}

void RobugActions::makeChassisMenu(QWidget* owner) {
    auto* menu = new QMenu(owner);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillChassisMenu(*menu); });
    chassis_ = makeAction(owner, {"playfield.robugChassis", tr("C&hassis"),
                                  tr("Chooses the robug's body: its hit points, armour and weapon."), "arena-chassis"});
    chassis_->setMenu(menu);
    menu_->addAction(chassis_);
    const auto followArena = [this] { chassis_->setVisible(!context_.document.playfield().arena.chassis.empty()); };
    connect(&context_.document, &PlayfieldDocument::frameChanged, this, followArena);
    followArena();
}

void RobugActions::fillChassisMenu(QMenu& menu) {
    menu.clear();
    std::string worn = context_.selection.summary().eldestDesign.chassis;
    if (const CarriedRobug* carried = context_.hand.carried()) worn = carried->chassis.value_or(Chassis()).key;
    const auto offer = [&](const QString& text, const std::string& key) {
        QAction* action = menu.addAction(text, this, [this, key] { setChassisOfChosen(key); });
        action->setCheckable(true);
        action->setChecked(key == worn);
    };
    offer(tr("&None"), {});
    for (const Chassis& chassis : context_.document.playfield().arena.chassis)
        offer(toQString(chassis.key), chassis.key);
    menu.addSeparator();
    menu.addAction(tr("&Edit Chassis…"), this, &RobugActions::chassisRequested);
}

void RobugActions::setChassisOfChosen(const std::string& key) {
    if (context_.hand.carried() != nullptr) {
        context_.hand.setChassis(context_.document.playfield().arena.findChassis(key));
        return;
    }
    context_.document.apply(tr("Give Chassis"), [ids = context_.selection.ids(), key](World& world) {
        setChassisOfRobugs(world, ids, key);
    });
}

void RobugActions::setTypeOfChosen(RobugType type) {
    if (context_.hand.carried() != nullptr) {
        context_.hand.setType(type);
        return;
    }
    context_.document.apply(tr("Change Type"),
                            [ids = context_.selection.ids(), type](World& world) { setType(world, ids, type); });
}

void RobugActions::setProtectionOfChosen(bool isProtected) {
    if (context_.hand.carried() != nullptr) {
        context_.hand.setProtected(isProtected);
        return;
    }
    context_.document.apply(tr("Change Protection"), [ids = context_.selection.ids(), isProtected](World& world) {
        setProtected(world, ids, isProtected);
    });
}

void RobugActions::turnChosen() {
    if (context_.hand.carried() != nullptr) {
        context_.hand.rotate();
        return;
    }
    context_.document.apply(tr("Turn"), [ids = context_.selection.ids()](World& world) { turnRobugs(world, ids, 1); });
}

void RobugActions::selectSpecies() {
    const Playfield& playfield = context_.document.playfield();
    QSet<Species> chosen;
    for (const Robug& robug : playfield.robugs)
        if (context_.selection.contains(robug.id)) chosen.insert(playfield.designOf(robug).species());
    std::vector<RobugId> kin;
    for (const Robug& robug : playfield.robugs)
        if (chosen.contains(playfield.designOf(robug).species())) kin.push_back(robug.id);
    context_.selection.set(kin);
}

RobugId RobugActions::livingRobug() {
    context_.selection.summarise();
    return context_.selection.summary().eldest.id;
}

void RobugActions::refresh() {
    const RobugSelection::Summary& summary = context_.selection.summary();
    const CarriedRobug* carried = context_.hand.carried();
    const bool hasSelection = summary.count > 0 && carried == nullptr;
    const bool hasChosen = summary.count > 0 || carried != nullptr;
    for (QAction* action : {circuitry_, descent_, track_, selectSpecies_, scatter_, kill_})
        action->setEnabled(hasSelection);
    for (QAction* action : {type_, chassis_, protected_, turn_}) action->setEnabled(hasChosen);
    descent_->setVisible(context_.document.playfield().rules.mutationThousandths != 0 ||
                         (hasSelection && summary.eldestDesign.isMutant));
    types_->setEnabled(hasChosen);
    pickUp_->setEnabled(hasSelection && summary.count == 1);
    track_->setChecked(context_.selection.contains(camera_.tracked()));
    trackOff_->setEnabled(camera_.tracked() != 0);

    const bool hasOneType = carried != nullptr || (hasSelection && summary.isOneType);
    const RobugType type = carried != nullptr ? carried->robug.type : summary.eldest.type;
    const QList<QAction*> types = types_->actions();
    for (int i = 0; i < types.size(); ++i) types[i]->setChecked(hasOneType && i == static_cast<int>(type));
    protected_->setChecked(carried != nullptr ? carried->robug.isProtected : hasSelection && summary.areAllProtected);
}

}  // namespace robugs
