#include "core/chronicle/family_tree.h"

#include <algorithm>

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

}  // namespace

std::optional<std::size_t> FamilyTree::find(Species species) const {
    const auto& places = data_->places;
    const auto found = std::ranges::lower_bound(places, species, {}, [](const auto& entry) { return entry.first; });
    if (found == places.end() || found->first != species) return std::nullopt;
    return found->second;
}

std::optional<std::size_t> FamilyTree::addFounder(const DesignPtr& design, std::string_view key, std::uint64_t tick) {
    const std::string& name = design->circuit().name;
    return add({.name = name.empty() ? std::string(key) : name,
                .born = tick,
                .hue = static_cast<int>((kFirstFounderHue + kHueBetweenFounders * data_->roots) % 360),
                .design = design},
               std::nullopt);
}

std::optional<std::size_t> FamilyTree::addMutant(const DesignPtr& design, const DesignPtr& parent, std::uint64_t tick) {
    const auto ancestor = find(parent->species());
    if (!ancestor) return std::nullopt;
    Dice dice(design->species());
    const int drift = dice.between(kLeastHueDrift, kMostHueDrift);
    const SpeciesRecord& elder = (*this)[*ancestor];
    return add({.name = design->circuit().name,
                .born = tick,
                .generation = std::max(elder.generation, elder.generation + 1),
                .hue = (elder.hue + (dice.percent(50) ? drift : 360 - drift)) % 360,
                .design = design,
                .parentDesign = parent},
               ancestor);
}

std::optional<std::size_t> FamilyTree::add(SpeciesRecord record, std::optional<std::size_t> ancestor) {
    const Species species = record.species();
    if (const auto known = find(species)) return known;
    if (size() == kMostSpecies || data_->parts + record.design->netlist().nodes.size() > kMostParts)
        return std::nullopt;
    record.name = unusedName(record.name);

    Data& data = data_.edit();
    const std::pair place(species, static_cast<std::uint32_t>(data.entries.size()));
    const std::uint64_t nameHash = hashed(record.name);
    data.places.insert(std::ranges::lower_bound(data.places, place), place);
    data.nameHashes.insert(std::ranges::lower_bound(data.nameHashes, nameHash), nameHash);
    data.append(std::make_shared<const SpeciesRecord>(std::move(record)), ancestor);
    return place.second;
}

FamilyTree FamilyTree::keepingOnly(const std::vector<bool>& kept) const {
    FamilyTree fewer;
    Data& data = fewer.data_.edit();
    std::vector<std::optional<std::size_t>> heirs(size());
    for (std::size_t place = 0; place < size(); ++place) {
        if (const auto ancestor = ancestorOf(place)) heirs[place] = heirs[*ancestor];
        if (!kept[place]) continue;
        data.nameHashes.push_back(hashed((*this)[place].name));
        data.append(share(place), std::exchange(heirs[place], data.entries.size()));
    }
    for (const auto& [species, place] : data_->places)
        if (kept[place]) data.places.emplace_back(species, heirs[place].value_or(0));
    std::ranges::sort(data.nameHashes);
    return fewer;
}

std::size_t FamilyTree::bytes() const {
    return size() * (sizeof(Entry) + sizeof(SpeciesRecord) + 3 * sizeof(Species));
}

void FamilyTree::Data::append(SpeciesRecordPtr record, std::optional<std::size_t> ancestor) {
    parts += record->design->netlist().nodes.size();
    Entry& entry = entries.emplace_back(Entry{.record = std::move(record)});
    if (ancestor) {
        entry.ancestor = static_cast<std::uint32_t>(*ancestor);
    } else {
        entry.isChief = roots++ < kChiefFounders;
    }
}

std::string FamilyTree::unusedName(std::string_view wanted) const {
    const auto isTaken = [&](std::string_view name) {
        return name.empty() || std::ranges::binary_search(data_->nameHashes, hashed(name));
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
