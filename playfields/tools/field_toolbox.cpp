#include "playfields/tools/field_toolbox.h"

#include <QActionGroup>
#include <QMenu>
#include <QWidget>
#include <algorithm>

#include "core/arena/seasons.h"
#include "playfields/render/art.h"
#include "ui/actions.h"
#include "ui/text.h"

namespace robugs {

FieldToolbox::FieldToolbox(FieldContext context, QWidget* owner)
    : owner_(owner),
      hand_(context.hand),
      select_(context),
      region_(context),
      drop_(context),
      brush_(context),
      line_(context),
      rectangle_(context),
      fill_(context),
      location_(context),
      tools_(new QActionGroup(this)),
      materials_(new QActionGroup(this)) {
    const auto addTool = [&](const QString& name, const QString& text, FieldTool& tool, const QKeySequence& key) {
        return addChoice(tools_, {"playfield." + name, text, tool.usage(), "field-" + name, key},
                         [this, &tool] { choose(tool); });
    };
    selectAction_ = addTool("select", tr("&Select"), select_, Qt::Key_V);
    addTool("region", tr("Re&gion"), region_, Qt::Key_M);
    brushAction_ = addTool("brush", tr("&Pencil"), brush_, Qt::Key_P);
    addTool("line", tr("&Line"), line_, Qt::Key_L);
    addTool("rectangle", tr("&Rectangle"), rectangle_, Qt::Key_R);
    addTool("fill", tr("F&ill"), fill_, Qt::Key_I);
    plainTools_ = tools_->actions();
    locationAction_ = addTool("location", tr("Victory &Location"), location_, {});
    addMaterial({"playfield.wall", tr("&Wall"), tr("The drawing tools draw walls."), "field-wall", Qt::Key_W},
                Cell::Wall);
    addMaterial({"playfield.food", tr("&Food"), tr("The drawing tools draw food."), "field-food", Qt::Key_F},
                Cell::Food);
    materialButtons_ = materials_->actions();
    materialButtons_ << addSoilsAndMarks();
    plainMaterials_ = materials_->actions();
    makeWidthMenu(owner);

    replicate_ =
        makeToggle(owner,
                   {"playfield.replicate", tr("Replica&te"),
                    tr("While you carry a robug, each click drops a clone of it."), "field-replicate", Qt::Key_N},
                   [this] { hand_.setReplicates(replicate_->isChecked()); });
    replicate_->setChecked(hand_.replicates());
    connect(&hand_, &RobugHand::changed, this, [this] {
        replicate_->setChecked(hand_.replicates());
        Q_EMIT currentChanged();
    });
    connect(&select_, &RobugSelectTool::menuRequested, this, &FieldToolbox::menuRequested);
    connect(&drop_, &FieldTool::declined, this, &FieldToolbox::declined);
}

FieldTool& FieldToolbox::current() {
    return hand_.carried() != nullptr ? drop_ : *chosen_;
}

void FieldToolbox::chooseSelectTool() {
    selectAction_->trigger();
}

void FieldToolbox::setSymmetry(Symmetry symmetry) {
    symmetry_ = symmetry;
    for (SymmetricTool* tool :
         std::initializer_list<SymmetricTool*>{&brush_, &line_, &rectangle_, &fill_, &location_, &drop_})
        tool->setSymmetry(symmetry);
    Q_EMIT currentChanged();
}

bool FieldToolbox::usesArenaTools() const {
    return symmetry_ != Symmetry::None || chosen_ == &location_ ||
           !plainMaterials_.contains(materials_->checkedAction());
}

void FieldToolbox::putArenaToolsAway() {
    QAction* tool = chosen_ == &location_ ? selectAction_ : tools_->checkedAction();
    symmetry_ = Symmetry::None;
    if (!plainMaterials_.contains(materials_->checkedAction())) plainMaterials_.front()->trigger();
    if (!tool->isChecked()) tool->trigger();
    setSymmetry(Symmetry::None);
}

QAction* FieldToolbox::addMaterial(const ActionSpec& spec, Ink ink) {
    return addChoice(materials_, spec, [this, ink] { setMaterial(ink); });
}

QAction* FieldToolbox::groupMaterials(const ActionSpec& spec, const QList<QAction*>& materials) {
    QAction* button = makeChoiceAction(owner_, spec, materials);
    button->setCheckable(true);
    connect(this, &FieldToolbox::currentChanged, button,
            [button, materials] { button->setChecked(std::ranges::any_of(materials, &QAction::isChecked)); });
    return button;
}

QAction* FieldToolbox::addSoilsAndMarks() {
    QList<QAction*> choices;
    const auto add = [&](const ActionSpec& spec, Ink ink, const QPixmap& swatch) {
        choices << addMaterial(spec, ink);
        choices.back()->setIcon(swatch);
    };
    add({"playfield.fertile", tr("&Fertile Ground"),
         tr("Once any ground is fertile, food grows nowhere else. See Food growth in the options.")},
        Soil::Fertile, groundPixmap(Plot{.soil = Soil::Fertile}));
    const std::array titles{tr("&Spring Pasture"), tr("S&ummer Pasture"), tr("Au&tumn Pasture"), tr("&Winter Pasture")};
    for (std::size_t season = 0; season < titles.size(); ++season) {
        const auto soil = static_cast<Soil>(static_cast<std::size_t>(Soil::Spring) + season);
        add({"playfield.pasture." + toQString(kSeasonWords[season]), titles[season],
             tr("Fertile ground that bears only around its season, if the options give the year a length.")},
            soil, groundPixmap(Plot{.soil = soil}));
    }
    const QString markTip = tr("Robugs can sense, lay and erase marks.");
    add({"playfield.markA", tr("Mark &A"), markTip}, Mark::A, markPixmap(Mark::A));
    add({"playfield.markB", tr("Mark &B"), markTip}, Mark::B, markPixmap(Mark::B));
    return groupMaterials(
        {"playfield.soil", tr("Soil and &Marks"), tr("The drawing tools draw fertile ground, pastures or marks.")},
        choices);
}

QAction* FieldToolbox::addChoice(QActionGroup* group, const ActionSpec& spec, const std::function<void()>& chosen) {
    QAction* action = group->addAction(makeToggle(owner_, spec, chosen));
    action->setChecked(group->actions().size() == 1);
    return action;
}

void FieldToolbox::makeWidthMenu(QWidget* owner) {
    auto* menu = new QMenu(owner);
    auto* widths = new QActionGroup(this);
    for (const int width : {1, 3, 5, 9, 17, 33, 65}) {
        const ActionSpec spec{"playfield.width." + QString::number(width),
                              width == 1 ? tr("1 cell") : tr("%1 cells").arg(width),
                              tr("Pencil and Line draw and erase so wide.")};
        menu->addAction(addChoice(widths, spec, [this, width] {
            brush_.setWidth(width);
            line_.setWidth(width);
            Q_EMIT currentChanged();
        }));
    }
    const auto stepBy = [widths](int step) {
        return [widths, step] {
            const QList<QAction*> all = widths->actions();
            all[std::clamp<qsizetype>(all.indexOf(widths->checkedAction()) + step, 0, all.size() - 1)]->trigger();
        };
    };
    menu->addSeparator();
    menu->addAction(makeAction(
        owner, {"playfield.thinner", tr("&Smaller"), tr("Makes the brush smaller."), {}, Qt::Key_Comma}, stepBy(-1)));
    menu->addAction(makeAction(
        owner, {"playfield.thicker", tr("&Larger"), tr("Makes the brush larger."), {}, Qt::Key_Period}, stepBy(1)));
    width_ = makeAction(
        owner, {"playfield.width", tr("&Brush Size"), tr("Chooses how wide Pencil and Line draw."), "field-width"});
    width_->setMenu(menu);
}

void FieldToolbox::choose(FieldTool& tool) {
    chosen_ = &tool;
    if (!isRegionToolChosen()) region_.cancel();
    hand_.putBack();
    Q_EMIT currentChanged();
}

void FieldToolbox::setMaterial(Ink material) {
    for (CellDrawingTool* tool : std::initializer_list<CellDrawingTool*>{&brush_, &line_, &rectangle_, &fill_})
        tool->setMaterial(material);
    // Whoever picks a material wants to draw with it.
    const bool isDrawing = qobject_cast<CellDrawingTool*>(chosen_) != nullptr;
    (isDrawing ? tools_->checkedAction() : brushAction_)->trigger();
}

}  // namespace robugs
