#include "playfields/panels/arena_bar.h"

#include <QActionGroup>
#include <QMenu>
#include <QSpinBox>

#include "playfields/render/art.h"
#include "playfields/robugs/robug_actions.h"
#include "playfields/tools/field_toolbox.h"
#include "ui/actions.h"
#include "ui/controls.h"
#include "ui/text.h"

namespace robugs {

ArenaBar::ArenaBar(const PlayfieldDocument& document, FieldToolbox& tools, QWidget* owner)
    : QToolBar(owner),
      document_(document),
      tools_(tools),
      owner_(owner),
      toggle_(makeToggle(owner,
                         {"playfield.arena", tr("&Arena Tools"),
                          tr("Shows the tools for terrain, objectives, chassis and symmetry."), "arena", Qt::Key_A})),
      menu_(new QMenu(tr("Are&na"), owner)),
      symmetries_(new QActionGroup(this)) {
    setObjectName("arenaBar");
    setUpToolBar(*this, tr("Arena tools"));
    menu_->addAction(toggle_);
    menu_->addSeparator();
    addTerrains();
    endGroup();
    addZones();
    endGroup();
    addLocations();
    endGroup();
    addSymmetries();
    offer(makeAction(owner,
                     {"playfield.chassis", tr("&Chassis…"), tr("Gives designs hit points, armour, weapons and a pace."),
                      "arena-chassis"},
                     [this] { Q_EMIT chassisRequested(); }));

    openMenusAtAClick(*this);

    const Arena& arena = document.playfield().arena;
    const Ground& ground = arena.ground;
    toggle_->setChecked(ground.hasTerrain() || ground.hasTribute() || ground.hill().width() > 0 ||
                        !arena.locations.empty() || !arena.chassis.empty());
    setVisible(toggle_->isChecked());
    connect(toggle_, &QAction::toggled, this, [this](bool isShown) {
        if (!isShown) {
            tools_.putArenaToolsAway();
            symmetries_->actions().front()->trigger();
        }
        setVisible(isShown);
    });
    connect(&tools, &FieldToolbox::currentChanged, this, [this] {
        if (tools_.usesArenaTools()) toggle_->setChecked(true);
    });
}

QAction* ArenaBar::makeMaterial(const ActionSpec& spec, Ink ink, Plot swatch) {
    QAction* action = tools_.addMaterial(spec, ink);
    action->setIcon(groundPixmap(swatch));
    return action;
}

void ArenaBar::addTerrains() {
    for (const TerrainInfo& terrain : std::span(kTerrains).subspan(1)) {
        const QString title = translated(terrain.title);
        const QString tip = tr("%1: move cost %2, defence %3, cover %4%.")
                                .arg(title)
                                .arg(terrain.moveCost)
                                .arg(terrain.defence)
                                .arg(terrain.coverPercent);
        offer(makeMaterial({"playfield.terrain." + toQString(terrain.title).toLower(), title, tip}, terrain.terrain,
                           Plot{terrain.terrain, Zone::None}));
    }
}

void ArenaBar::addZones() {
    offer(makeMaterial({"playfield.hill", tr("&Hill"),
                        tr("The hill: teams on it gain fame, if it is counted. See Objectives in the options.")},
                       Zone::Hill, Plot{Terrain::Open, Zone::Hill}));
    QList<QAction*> tributes;
    for (const RobugType team : kTeams) {
        const auto zone = static_cast<Zone>(static_cast<std::size_t>(Zone::GreenTribute) + teamNumber(team));
        tributes << makeMaterial({"playfield.tribute." + toQString(word(team)), RobugActions::nameOf(team),
                                  tr("A robug that enters this zone joins that team.")},
                                 zone, Plot{Terrain::Open, zone});
    }
    offer(tools_.groupMaterials(
        {"playfield.tribute", tr("&Tribute Zone"), tr("A tribute zone hands each robug that enters it to a team.")},
        tributes));
}

void ArenaBar::addLocations() {
    offer(tools_.locationAction());
    QSpinBox* points =
        makeSpinBox("locationPoints", tr("What the locations that you click are worth to their holder, in every tick."),
                    0, kMaxLocationPoints, 1);
    points->setAccessibleName(tr("Points of a location"));
    points->setFixedWidth(points->fontMetrics().horizontalAdvance("00000") + 24);
    addWidget(points);
    connect(points, &QSpinBox::valueChanged, this, [this](int value) {
        tools_.locationTool().setPoints(value);
        tools_.locationAction()->trigger();
    });
}

void ArenaBar::addSymmetries() {
    const auto add = [this](Symmetry symmetry, const QString& name, const QString& text, const QString& tip) {
        QAction* action =
            makeToggle(owner_, {"playfield.symmetry." + name, text, tip, "symmetry-" + name}, [this, symmetry] {
                tools_.setSymmetry(symmetry);
                if (symmetryOn(document_.playfield().map.bounds(), symmetry) != symmetry)
                    Q_EMIT hint(tr("This map is not square, so drawing is 4-fold. Resize it for 8-fold."));
            });
        action->setChecked(symmetry == Symmetry::None);
        symmetries_->addAction(action);
    };
    add(Symmetry::None, "none", tr("&None"), tr("Draws only where you point."));
    add(Symmetry::LeftRight, "across", tr("Mirror &Left and Right"), tr("Draws in both the left and the right half."));
    add(Symmetry::TopBottom, "down", tr("Mirror &Top and Bottom"), tr("Draws in both the top and the bottom half."));
    add(Symmetry::HalfTurn, "turn", tr("&Half Turn"), tr("Draws again on the far side of the centre."));
    add(Symmetry::FourFold, "four", tr("&4-Fold"), tr("Mirrors both ways, into all four quarters."));
    add(Symmetry::EightFold, "eight", tr("&8-Fold"),
        tr("Mirrors in the diagonals too. On a map that is not square it is 4-fold."));
    offer(makeChoiceAction(owner_,
                           {"playfield.symmetry", tr("&Symmetry"),
                            tr("Repeats all that you draw or place in other parts of the map, to make it fair.")},
                           symmetries_->actions()));
}

void ArenaBar::offer(QAction* action) {
    addAction(action);
    menu_->addAction(action);
}

void ArenaBar::endGroup() {
    addSeparator();
    menu_->addSeparator();
}

}  // namespace robugs
