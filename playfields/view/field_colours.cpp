#include "playfields/view/field_colours.h"

#include <QActionGroup>
#include <QMenu>
#include <algorithm>

#include "playfields/playfield_document.h"
#include "ui/actions.h"
#include "ui/text.h"

namespace robugs {

FieldColours::FieldColours(const PlayfieldDocument& document, QWidget* owner)
    : QObject(owner),
      document_(document),
      menuAction_(makeAction(
          owner, {"playfield.colourBy", tr("Colour B&y"),
                  tr("Colours robugs by type, species, age, hunger or what their circuits do."), "field-colours"})) {
    auto* group = new QActionGroup(this);
    for (const ActionSpec& spec :
         {ActionSpec{"playfield.colourByType", tr("&Type"), tr("Shows who is social, independent or in a team.")},
          ActionSpec{"playfield.colourBySpecies", tr("&Species"),
                     tr("Gives each species a colour, and kin similar ones.")},
          ActionSpec{"playfield.colourByWayOfLife", tr("&Way of Life"),
                     tr("Tells hunters from grazers, and the sighted from the blind.")},
          ActionSpec{"playfield.colourByAge", tr("&Age"), tr("Shows about how long ago each robug was born.")},
          ActionSpec{"playfield.colourByHunger", tr("&Hunger"), tr("Shows how near each robug is to starving.")},
          ActionSpec{"playfield.colourByState", tr("Stat&e"),
                     tr("Shows the state of each robug that is drawn as states.")}}) {
        const auto by = static_cast<ColourBy>(choices_.size());
        choices_.append(group->addAction(makeToggle(owner, spec, [this, by] { choose(by); })));
    }
    auto* menu = new QMenu(owner);
    menu->setToolTipsVisible(true);
    menu->addActions(choices_);
    QMenu* traits = menu->addMenu(tr("Tra&it"));
    traits->setToolTipsVisible(true);
    traits->menuAction()->setStatusTip(tr("Shows whose circuit really does one thing."));
    for (const TraitInfo& row : kTraits) {
        const auto trait = static_cast<Trait>(traits_.size());
        traits_.append(group->addAction(makeToggle(
            owner, {"playfield.colourByTrait." + toQString(row.key), translated(row.title), translated(row.help)},
            [this, trait] {
                const bool isOther = std::exchange(scheme_.trait, trait) != trait;
                choose(ColourBy::Trait);
                if (isOther) Q_EMIT changed();
            })));
    }
    traits->addActions(traits_);
    menu->addSeparator();
    menu->addAction(makeAction(
        owner, {"playfield.nextColours", tr("&Next Colouring"), tr("Goes through these in turn."), {}, Qt::Key_H},
        [this] {
            choose(static_cast<ColourBy>(scheme_.by < ColourBy::State ? static_cast<int>(scheme_.by) + 1 : 0));
        }));
    trails_ = makeToggle(
        owner, {"playfield.trails", tr("T&rails"), tr("Shows where each robug has lately been."), {}, Qt::Key_U});
    connect(trails_, &QAction::toggled, this, &FieldColours::changed);
    menu->addAction(trails_);
    menuAction_->setMenu(menu);

    connect(&document, &PlayfieldDocument::frameChanged, this, &FieldColours::refresh);
    refresh();
}

void FieldColours::highlightSpecies(std::vector<Species> species) {
    std::ranges::sort(species);
    if (species == scheme_.highlighted) return;
    scheme_.highlighted = std::move(species);
    Q_EMIT changed();
}

void FieldColours::setSpeciesListed(bool areListed) {
    areSpeciesListed_ = areListed;
    refresh();
}

bool FieldColours::showsTrails() const {
    return trails_->isChecked();
}

void FieldColours::imitate(const FieldColours& other) {
    trails_->setChecked(other.showsTrails());
    choice_ = other.choice_;
    scheme_.trait = other.scheme_.trait;
    refresh();
}

void FieldColours::choose(ColourBy by) {
    choice_ = by;
    Q_EMIT chosen(by);
    refresh();
}

void FieldColours::refresh() {
    const ColourBy by =
        areSpeciesListed_ ? ColourBy::Kin : choice_.value_or(usualColourBy(document_.playfield().rules));
    (by == ColourBy::Trait ? traits_[static_cast<int>(scheme_.trait)] : choices_[static_cast<int>(by)])
        ->setChecked(true);
    const auto states = by == ColourBy::State ? statesToColour(document_.playfield()) : std::vector<std::string>();
    const bool hasOtherStates = std::exchange(scheme_.states, states) != states;
    if (std::exchange(scheme_.by, by) != by || hasOtherStates) Q_EMIT changed();
}

}  // namespace robugs
