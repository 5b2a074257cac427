#include "core/trials/competition.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/base/chance.h"
#include "core/base/csv.h"
#include "core/base/words.h"
#include "core/world/survey.h"
#include "core/world/world.h"

namespace robugs {
namespace {

/// The nearest is the greatest.
enum class Kinship : std::uint8_t { None, Family, Descendant, Same };

/// What each place in the tree is to the one at `place`.
std::vector<Kinship> kinshipsTo(const FamilyTree& tree, std::size_t place) {
    std::vector<Kinship> kinships(tree.size(), Kinship::None);
    for (std::size_t other = 0; other < tree.size(); ++other) {
        const auto ancestor = tree.ancestorOf(other);
        if (other == place)
            kinships[other] = Kinship::Same;
        else if (ancestor && kinships[*ancestor] >= Kinship::Descendant)
            kinships[other] = Kinship::Descendant;
        else if (tree.rootOf(other) == tree.rootOf(place))
            kinships[other] = Kinship::Family;
    }
    return kinships;
}

/// The type whose numbers could hold the family's in every census, and follow them most closely.
RobugType typeInCensuses(const Chronicle& chronicle, const FamilyTree& tree, std::size_t root) {
    std::array<std::pair<std::uint64_t, std::uint64_t>, kTypeWords.size()> lackAndExcess{};
    for (std::size_t i = 0; i < chronicle.sampleCount(); ++i) {
        const Census& census = chronicle.sample(i);
        std::uint32_t family = 0;
        for (const SpeciesCount& count : census.bySpecies)
            if (const auto place = tree.find(count.origin); place && tree.rootOf(*place) == root)
                family += count.withKin();
        for (std::size_t type = 0; type < kTypeWords.size(); ++type) {
            const std::uint32_t robugs = census.byType[type];
            lackAndExcess[type].first += family - std::min(family, robugs);
            lackAndExcess[type].second += robugs - std::min(family, robugs);
        }
    }
    if (std::ranges::all_of(lackAndExcess, [](const auto& misfit) { return misfit.first == 0; }))
        return RobugType::Social;  // it never had a robug
    return static_cast<RobugType>(std::ranges::min_element(lackAndExcess) - lackAndExcess.begin());
}

std::vector<Robug> scatteredPlaces(World world, Dice& dice) {
    constexpr int kMostThrows = 100'000;
    const std::size_t wanted = std::clamp<std::size_t>(world.rules().maxRobugs, 2, Competition::kScatteredRobugs);
    std::vector<Robug> places;
    for (int thrown = 0; thrown < kMostThrows && places.size() < wanted; ++thrown) {
        const Robug robug{.at = {dice.below(world.bounds().width()), dice.below(world.bounds().height())},
                          .heading = static_cast<Heading>(dice.below(4))};
        if (world.addRobug(robug) != 0) places.push_back(robug);
    }
    if (places.size() < 2) throw Error("the playfield has no room for two robugs");
    return places;
}

}  // namespace

bool Rival::takesForEnemy(const Rival& other) const {
    if (isTeam(type)) return other.type != type;
    return type == RobugType::Independent || other.design->species() != design->species();
}

Rival rivalIn(const Playfield& playfield, const SpeciesRecord& species) {
    const FamilyTree tree = familyTreeOf(playfield);
    const std::optional<std::size_t> place = tree.find(species.origin());
    const std::vector<Kinship> kinships = place ? kinshipsTo(tree, *place) : std::vector<Kinship>();
    std::vector<std::array<std::uint32_t, kTypeWords.size()>> counts(playfield.designs.size());
    for (const Robug& robug : playfield.robugs) ++counts[robug.design][static_cast<std::size_t>(robug.type)];

    std::map<std::tuple<Kinship, RobugType, std::string>, std::uint32_t> kinds;
    Rival rival{species.name, species.design};
    for (std::size_t design = 0; design < counts.size(); ++design) {
        const KeyedDesign& keyed = playfield.designs[design];
        const auto other = tree.placeOf(keyed);
        const Kinship kinship = keyed.design->species() == species.species() ? Kinship::Same
                                : place && other                             ? kinships[*other]
                                                                             : Kinship::None;
        if (kinship == Kinship::None) continue;
        if (!keyed.isMutant) rival.chassis = keyed.chassis;
        for (std::size_t type = 0; type < kTypeWords.size(); ++type)
            if (const std::uint32_t count = counts[design][type]; count > 0)
                kinds[{kinship, static_cast<RobugType>(type), keyed.chassis}] += count;
    }
    const auto nearest = std::ranges::max_element(
        kinds, {}, [](const auto& kind) { return std::pair(std::get<Kinship>(kind.first), kind.second); });
    if (nearest != kinds.end())
        std::tie(std::ignore, rival.type, rival.chassis) = nearest->first;
    else if (place)
        rival.type = typeInCensuses(playfield.chronicle, tree, tree.rootOf(*place));
    return rival;
}

Competition::Competition(Playfield original, std::array<Rival, 2> rivals, const Replicates& replicates)
    : Study(std::move(original), 1, replicates), rivals_(std::move(rivals)) {
    if (rivals_[0].name == rivals_[1].name) rivals_[1].name += " twin";
}

std::string Competition::header() const {
    return fmt::format("seed,tick,population,{},{}\n", csvField(rivals_[0].name + " robugs"),
                       csvField(rivals_[1].name + " robugs"));
}

void Competition::treat(Playfield& copy, std::uint64_t run) const {
    std::vector<Robug> places = std::exchange(copy.robugs, {});
    std::ranges::sort(places, {}, &Robug::id);
    copy.rules.mutationThousandths = 0;
    copy.chronicle = Chronicle();
    copy.optionLog = {};
    copy.missiles.clear();
    copy.designs.clear();
    for (const Rival& rival : rivals_)
        copy.designs.push_back(
            {unusedKey(copy.designs, nameFrom(rival.name, "rival")), rival.design, false, rival.chassis});

    World world(copy);
    Dice dice(seedOf(run));
    if (places.size() < 2) places = scatteredPlaces(world, dice);
    for (std::size_t i = 1; i < places.size(); ++i) std::swap(places[i], places[dice.below(i + 1)]);
    // Nor does either always get the first id.
    const auto lead = dice.below(std::size_t{2});
    for (std::size_t i = 0; i < places.size() / 2 * 2; ++i) {
        const auto side = static_cast<DesignIndex>((i + lead) % 2);
        world.addRobug({.at = places[i].at, .heading = places[i].heading, .type = rivals_[side].type, .design = side});
    }
    copy = world.snapshot();
}

Study::RowMaker Competition::rowMaker(std::uint64_t run) const {
    return [seed = seedOf(run)](const World& world) {
        const std::size_t first = world.locateDesigns([](DesignIndex design) { return design == 0; }).size();
        return fmt::format("{},{},{},{},{}\n", seed, world.tick(), world.population(), first,
                           world.population() - first);
    };
}

}  // namespace robugs
