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

namespace robugs {

/// A species as it first appeared. A founder came from a person or a file; any other, from a mutation.
struct SpeciesRecord {
    std::string name;  ///< one line of users' text; no two alike in a tree
    std::uint64_t born = 0;
    std::uint64_t generation = 0;  ///< mutations since its founder
    int hue = 0;                   ///< 0 to 359; near its parent's, and far from other founders'
    DesignPtr design;
    /// What it mutated from, even if that species has left the tree. Null for a founder.
    DesignPtr parentDesign;

    Species species() const { return design->species(); }
};
using SpeciesRecordPtr = std::shared_ptr<const SpeciesRecord>;

/// Species in order of origin, so each comes after its ancestors. Places shift when the tree is pruned; a Species is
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
    /// The place of its nearest ancestor in the tree.
    std::optional<std::size_t> ancestorOf(std::size_t place) const { return data_->entries[place].ancestor; }
    bool isChiefFounder(std::size_t place) const { return data_->entries[place].isChief; }
    // Quicker than asking its record.
    Species species(std::size_t place) const { return data_->entries[place].species; }
    std::size_t partCount(std::size_t place) const { return data_->entries[place].parts; }
    std::optional<std::size_t> find(Species species) const {
        const std::uint32_t place = data_->places[species];
        return place != HashIndex::kAbsent ? std::optional<std::size_t>(place) : std::nullopt;
    }

    /// These return the place of the species, which is left as it is if it is known; nothing if the tree is full.
    std::optional<std::size_t> addFounder(const DesignPtr& design, std::string_view key, std::uint64_t tick);
    std::optional<std::size_t> addMutant(const DesignPtr& design, const DesignPtr& parent, std::uint64_t tick);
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
        std::uint64_t nameHash = 0;
        std::uint32_t parts = 0;
        std::optional<std::uint32_t> ancestor;
        bool isChief = false;
    };
    struct Data {
        void append(Entry entry, std::optional<std::size_t> ancestor);

        std::vector<Entry> entries;
        HashIndex places;  ///< by species
        HashIndex names;   ///< the same, by the hash of the name
        std::size_t roots = 0;
        std::size_t parts = 0;
    };

    std::string unusedName(std::string_view wanted) const;

    SharedValue<Data> data_;
};

}  // namespace robugs
