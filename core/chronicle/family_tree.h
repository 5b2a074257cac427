#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/hash_index.h"
#include "core/chronicle/shared_value.h"
#include "core/circuit/design.h"
#include "core/rules/keyed_design.h"

namespace robugs {

/// Names one record of a family tree, for as long as that lasts.
using Origin = std::uint64_t;

/// A species as it arose. A founder came from a person or a file; any other, from a mutation. A circuit that mutations
/// have made several times has a record for each, so that every robug's line is the true one.
struct SpeciesRecord {
    std::string name;  ///< one line of users' text; no two alike in a tree
    std::uint64_t born = 0;
    std::uint64_t mutations = 0;  ///< since its founder
    int hue = 0;                  ///< 0 to 359; near its parent's, and far from other founders'
    DesignPtr design;
    /// What it mutated from, even if that species has left the tree. Null for a founder.
    DesignPtr parentDesign;
    /// The key of its design in the playfield, if the tree had the species already. Otherwise empty.
    std::string repeatKey;

    Species species() const { return design->species(); }
    Origin origin() const;
};
using SpeciesRecordPtr = std::shared_ptr<const SpeciesRecord>;

/// Species in order of origin, so each comes after its ancestors. Places shift when the tree is pruned; an Origin is
/// the handle that lasts. Copies are cheap.
class FamilyTree {
public:
    /// A tree that is full takes no more species until some have died out.
    static constexpr std::size_t kMostSpecies = 20'000;
    static constexpr std::size_t kMostParts = 2'000'000;
    /// The first so many founders are never pruned, and each census counts their families exactly.
    static constexpr std::size_t kChiefFounders = 32;
    static constexpr std::size_t kLongestName = 80;  ///< in bytes

    std::size_t size() const { return data_->entries.size(); }
    const SpeciesRecord& operator[](std::size_t place) const { return *data_->entries[place].record; }
    const SpeciesRecordPtr& share(std::size_t place) const { return data_->entries[place].record; }
    /// The place of its nearest ancestor in the tree. That is its parent, one mutation earlier, all along the line of a
    /// living robug, unless the tree has passed Chronicle::kMostElders or came from an old file.
    std::optional<std::size_t> ancestorOf(std::size_t place) const { return data_->entries[place].ancestor; }
    bool isChiefFounder(std::size_t place) const { return data_->entries[place].isChief; }
    /// The place at which its line begins.
    std::size_t rootOf(std::size_t place) const { return data_->entries[place].root; }
    // Quicker than asking its record.
    Species species(std::size_t place) const { return data_->entries[place].species; }
    Origin origin(std::size_t place) const { return data_->entries[place].origin; }
    std::size_t partCount(std::size_t place) const { return data_->entries[place].parts; }
    /// Given a Species, it finds the first record of that.
    std::optional<std::size_t> find(Origin origin) const {
        const std::uint32_t place = data_->places[origin];
        return place != HashIndex::kAbsent ? std::optional<std::size_t>(place) : std::nullopt;
    }
    /// The record from which the line of a design's robugs leads back.
    std::optional<std::size_t> placeOf(const KeyedDesign& keyed) const;

    /// These return the place of the record, which is left as it is if it is known; nothing if the tree is full.
    std::optional<std::size_t> addFounder(const DesignPtr& design, std::string_view key, std::uint64_t tick);
    std::optional<std::size_t> addMutant(const KeyedDesign& mutant, const KeyedDesign& parent, std::uint64_t tick);
    /// Tidies the name and makes it unique.
    std::optional<std::size_t> add(SpeciesRecord record, std::optional<std::size_t> ancestor);

    /// Drops all but the chosen places, which go under their nearest chosen ancestors.
    void keepOnly(const std::vector<bool>& kept);
    /// About how much memory it takes, without the designs.
    std::size_t bytes() const;

private:
    /// Has all that censuses and pruning ask, which would be slow to fetch from each record and its design.
    struct Entry {
        SpeciesRecordPtr record;
        Species species = 0;
        Origin origin = 0;
        std::uint64_t nameHash = 0;
        std::uint32_t parts = 0;
        std::optional<std::uint32_t> ancestor;
        std::uint32_t root = 0;
        bool isChief = false;
    };
    struct Data {
        void append(Entry entry, std::optional<std::size_t> ancestor);

        std::vector<Entry> entries;
        HashIndex places;  ///< by origin, and by species
        HashIndex names;   ///< the same, by the hash of the name
        std::size_t roots = 0;
        std::size_t parts = 0;
    };

    std::string unusedName(std::string_view wanted) const;

    SharedValue<Data> data_;
};

}  // namespace robugs
