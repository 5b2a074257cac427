#include "playfields/species/species_watch.h"

#include <QElapsedTimer>
#include <algorithm>
#include <utility>
#include "core/world/survey.h"
#include "playfields/transport.h"

namespace robugs {
namespace {

constexpr qint64 kLeastMillisecondsBetweenSurveys = 300;
/// A running world is left alone for this many times as long as a survey took.
constexpr qint64 kRestPerSurvey = 10;

}  // namespace

SpeciesWatch::SpeciesWatch(FieldContext context) : context_(context) {
    rest_.setSingleShot(true);
    connect(&rest_, &QTimer::timeout, this, &SpeciesWatch::followFrame);
    connect(&context.document, &PlayfieldDocument::frameChanged, this, &SpeciesWatch::followFrame);
    connect(&context.selection, &RobugSelection::idsChanged, this, &SpeciesWatch::followSelection);
    // Esc on the field ends the highlight, and the next survey must not bring it back.
    connect(&context.colours, &FieldColours::changed, this, [this] {
        if (isLighting_ && context_.colours.scheme().highlighted.empty()) isLighting_ = isHighlighted_ = false;
    });
}

std::optional<std::size_t> SpeciesWatch::pickedPlace() const {
    return picked_ ? tree_.find(picked_->origin()) : std::nullopt;
}

void SpeciesWatch::pick(SpeciesRecordPtr record) {
    picked_ = std::move(record);
    isHighlighted_ = true;
    highlight();
    Q_EMIT pickedChanged();
}

void SpeciesWatch::pickAncestor() {
    const auto place = pickedPlace();
    if (const auto ancestor = place ? tree_.ancestorOf(*place) : std::nullopt) pick(tree_.share(*ancestor));
}

void SpeciesWatch::setHighlightsDescendants(bool on) {
    highlightsDescendants_ = on;
    pick(picked_);
}

void SpeciesWatch::setLooking(const QObject* page, bool isLooking) {
    std::erase(lookers_, page);
    if (isLooking) {
        lookers_.push_back(page);
        survey();
        if (!picked_) followSelection();
    }
    context_.colours.setSpeciesListed(!lookers_.empty());
    highlight();
}

void SpeciesWatch::followFrame() {
    if (lookers_.empty() || surveyed_.lock() == document().frame().playfield) return;
    if (!rest_.isActive() || !document().transport().isRunning()) survey();
}

void SpeciesWatch::survey() {
    QElapsedTimer work;
    work.start();
    const Playfield& playfield = document().playfield();
    surveyed_ = document().frame().playfield;
    tree_ = familyTreeOf(playfield);
    const std::vector<std::uint32_t> own = countByOrigin(headcountOf(playfield), playfield.designs, tree_);
    counts_ = withRepeatsJoined(own, tree_);
    descendantCounts_.assign(tree_.size(), 0);
    HashIndex chiefs(tree_.size());
    for (auto place = static_cast<std::uint32_t>(tree_.size()); place-- > 0;) {
        if (const auto ancestor = tree_.ancestorOf(place))
            descendantCounts_[*ancestor] += descendantCounts_[place] + own[place];
        if (counts_[place] != 0) chiefs.add(tree_.species(place), place);
    }
    standsFor_.resize(tree_.size());
    for (std::uint32_t place = 0; place < tree_.size(); ++place)
        standsFor_[place] = chiefs.add(tree_.species(place), place);
    highlight();
    Q_EMIT surveyed();
    rest_.start(static_cast<int>(std::max(kLeastMillisecondsBetweenSurveys, kRestPerSurvey * work.elapsed())));
}

void SpeciesWatch::followSelection() {
    if (!lookers_.empty() && context_.selection.summary().isOneSpecies) pickSelected();
}

void SpeciesWatch::pickSelected() {
    if (const RobugSelection::Summary& selected = context_.selection.summary(); selected.count > 0)
        pickDesign(selected.eldestDesign);
}

void SpeciesWatch::pickDesign(const KeyedDesign& design) {
    if (!tree_.placeOf(design)) survey();
    const auto place = tree_.placeOf(design);
    if (picked_ && place == pickedPlace()) return;
    picked_ = place ? tree_.share(*place) : nullptr;
    isHighlighted_ = false;
    highlight();
    Q_EMIT pickedChanged();
}

void SpeciesWatch::highlight() {
    std::vector<Species> lit;
    const auto root = pickedPlace();
    if (root && isHighlighted_ && !lookers_.empty() && count(*root) + descendantCount(*root) > 0) {
        lit.push_back(tree_[*root].species());
        std::vector<bool> descends(tree_.size());
        descends[*root] = highlightsDescendants_ || count(*root) == 0;
        for (std::size_t place = *root + 1; place < tree_.size(); ++place) {
            const auto ancestor = tree_.ancestorOf(place);
            descends[place] = ancestor && descends[*ancestor];
            if (descends[place]) lit.push_back(tree_[place].species());
        }
    }
    if (std::exchange(isLighting_, !lit.empty()) || isLighting_) context_.colours.highlightSpecies(std::move(lit));
}

}  // namespace robugs
