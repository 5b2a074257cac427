#pragma once

#include <QObject>
#include <QTimer>
#include <vector>

#include "core/chronicle/chronicle.h"
#include "playfields/field_context.h"

namespace robugs {

/// The species of the tick that is shown, and the one that the user has picked, for one editor's species pages.
/// It follows the document at a calm pace, and only while a page is looking.
class SpeciesWatch : public QObject {
    Q_OBJECT

public:
    explicit SpeciesWatch(FieldContext context);

    PlayfieldDocument& document() const { return context_.document; }
    const FamilyTree& tree() const { return tree_; }
    /// By place in the tree: the robugs of its species, wherever that arose, and those that descend from this place.
    std::uint32_t count(std::size_t place) const { return counts_[standsFor_[place]]; }
    std::uint32_t descendantCount(std::size_t place) const { return descendantCounts_[place]; }
    /// Of the places of one species, the one that most of its robugs come from stands for it, or else the first.
    bool standsForItsSpecies(std::size_t place) const { return standsFor_[place] == place; }

    /// Null if there is none. It may have left the tree.
    const SpeciesRecordPtr& picked() const { return picked_; }
    std::optional<std::size_t> pickedPlace() const;
    /// Highlights its robugs on the field, or its descendants if it has none. Null picks none.
    void pick(SpeciesRecordPtr record);
    void pickAncestor();
    /// Picks the species of a design that is in the present frame, without highlighting it.
    void pickDesign(const KeyedDesign& design);
    void pickSelected();
    bool highlightsDescendants() const { return highlightsDescendants_; }
    void setHighlightsDescendants(bool on);

    /// A page says when it appears and goes. While one is looking the field is coloured by species, and only then
    /// highlighted.
    void setLooking(const QObject* page, bool isLooking);
    bool isLookedAt() const { return !lookers_.empty(); }

Q_SIGNALS:
    void surveyed();
    void pickedChanged();

private:
    void followFrame();
    void survey();
    void followSelection();
    void highlight();

    FieldContext context_;
    std::vector<const QObject*> lookers_;
    std::weak_ptr<const Playfield> surveyed_;
    FamilyTree tree_;
    std::vector<std::uint32_t> counts_;
    std::vector<std::uint32_t> descendantCounts_;
    std::vector<std::uint32_t> standsFor_;
    SpeciesRecordPtr picked_;
    bool isHighlighted_ = false;  ///< a species that is shown for a selected robug is not
    bool highlightsDescendants_ = false;
    bool isLighting_ = false;  ///< the field's highlight is this one's
    QTimer rest_;
};

}  // namespace robugs
