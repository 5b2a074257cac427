#include "core/chronicle/family_tree.h"

#include <algorithm>
#include <cstring>

#include "core/base/chance.h"

namespace robugs {
namespace {

constexpr int kFirstFounderHue = 170;
/// The golden angle, which keeps any number of founders far apart.
constexpr int kHueBetweenFounders = 137;
constexpr int kLeastHueDrift = 8;
constexpr int kMostHueDrift = 30;

// One line that can stand between bars in a block of a file.
std::string tidySpeciesName(std::string_view text, std::size_t longest) {
    std::string name;
    for (char c : text) {
        if (static_cast<unsigned char>(c) < ' ' || c == '\x7F' || c == '|') c = ' ';
        const bool repeats = name.empty() ? c == ' ' : c == name.back() && (c == ' ' || c == '\'');
        if (!repeats) name += c;
        if (name.size() > longest) break;
    }
    if (name.size() > longest) {
        while (longest > 0 && (name[longest] & 0xC0) == 0x80) --longest;
        name.resize(longest);
    }
    if (name.ends_with(' ')) name.pop_back();
    return name;
}

// In words of eight letters, where `hashed` would take them one by one.
std::uint64_t speciesNameHash(std::string_view name) {
    std::uint64_t hash = name.size();
    for (std::size_t i = 0; i < name.size(); i += sizeof hash) {
        std::uint64_t word = 0;
        std::memcpy(&word, &name[i], std::min(sizeof word, name.size() - i));
        hash = hashed(hash, word);
    }
    return hash;
}

Origin originOfRepeat(Species species, std::string_view key) {
    return hashed(species, speciesNameHash(key));
}

}  // namespace

Origin SpeciesRecord::origin() const {
    return repeatKey.empty() ? species() : originOfRepeat(species(), repeatKey);
}

std::optional<std::size_t> FamilyTree::placeOf(const KeyedDesign& keyed) const {
    const auto repeat = find(originOfRepeat(keyed.design->species(), keyed.key));
    return repeat ? repeat : find(keyed.design->species());
}

std::optional<std::size_t> FamilyTree::addFounder(const DesignPtr& design, std::string_view key, std::uint64_t tick) {
    const std::string& name = design->name();
    return add({.name = name.empty() ? std::string(key) : name,
                .born = tick,
                .hue = static_cast<int>((kFirstFounderHue + kHueBetweenFounders * data_->roots) % 360),
                .design = design},
               std::nullopt);
}

std::optional<std::size_t> FamilyTree::addMutant(const KeyedDesign& mutant, const KeyedDesign& parent,
                                                 std::uint64_t tick) {
    const auto ancestor = placeOf(parent);
    if (!ancestor) return std::nullopt;
    const DesignPtr& design = mutant.design;
    Dice dice(design->species());
    const int drift = dice.between(kLeastHueDrift, kMostHueDrift);
    const SpeciesRecord& elder = (*this)[*ancestor];
    return add({.name = design->name(),
                .born = tick,
                .mutations = std::max(elder.mutations, elder.mutations + 1),
                .hue = (elder.hue + (dice.percent(50) ? drift : 360 - drift)) % 360,
                .design = design,
                .parentDesign = parent.design,
                .repeatKey = find(design->species()) ? mutant.key : std::string()},
               ancestor);
}

std::optional<std::size_t> FamilyTree::add(SpeciesRecord record, std::optional<std::size_t> ancestor) {
    const Species species = record.species();
    const Origin origin = record.origin();
    if (const auto known = find(origin)) return known;
    const auto parts = static_cast<std::uint32_t>(record.design->partCount());
    if (size() == kMostSpecies || data_->parts + parts > kMostParts) return std::nullopt;
    record.name = unusedName(record.name);
    const std::uint64_t nameHash = speciesNameHash(record.name);
    data_.edit().append({std::make_shared<const SpeciesRecord>(std::move(record)), species, origin, nameHash, parts},
                        ancestor);
    return size() - 1;
}

void FamilyTree::keepOnly(const std::vector<bool>& kept) {
    Data& data = data_.edit();
    Data all = std::exchange(data, {.places = HashIndex(size()), .names = HashIndex(size())});
    data.entries.reserve(all.entries.size());
    std::vector<std::optional<std::size_t>> heirs(all.entries.size());
    for (std::size_t place = 0; place < heirs.size(); ++place) {
        Entry& entry = all.entries[place];
        if (entry.ancestor) heirs[place] = heirs[*entry.ancestor];
        if (kept[place]) data.append(std::move(entry), std::exchange(heirs[place], data.entries.size()));
    }
}

std::size_t FamilyTree::bytes() const {
    constexpr std::size_t kBytesInIndices = 96;
    return size() * (sizeof(Entry) + sizeof(SpeciesRecord) + kBytesInIndices);
}

void FamilyTree::Data::append(Entry entry, std::optional<std::size_t> ancestor) {
    const auto place = static_cast<std::uint32_t>(entries.size());
    places.add(entry.origin, place);
    places.add(entry.species, place);
    names.add(entry.nameHash, place);
    parts += entry.parts;
    entry.ancestor = ancestor;
    entry.root = ancestor ? entries[*ancestor].root : place;
    entry.isChief = !ancestor && roots++ < kChiefFounders;
    entries.push_back(std::move(entry));
}

std::string FamilyTree::unusedName(std::string_view wanted) const {
    const auto isTaken = [&](std::string_view name) {
        return name.empty() || data_->names[speciesNameHash(name)] != HashIndex::kAbsent;
    };
    std::string name = tidySpeciesName(wanted, kLongestName);
    if (!isTaken(name)) return name;
    constexpr std::size_t kRoomForNumber = 8;
    const std::string stem = name.empty() ? "Robug" : tidySpeciesName(name, kLongestName - kRoomForNumber);
    // Thousands may want one name, so after the first few numbers the search skips ahead.
    constexpr std::size_t kSmallNumbers = 20;
    for (std::size_t number = name.empty() ? 1 : 2; isTaken(name); ++number) {
        if (number == kSmallNumbers) number = std::max(number, size());
        name = stem + ' ' + std::to_string(number);
    }
    return name;
}

}  // namespace robugs
