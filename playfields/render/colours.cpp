#include "playfields/render/colours.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/base/chance.h"
#include "core/chronicle/chronicle.h"
#include "core/circuit/machines.h"
#include "core/logic/behaviour.h"
#include "core/rules/energy.h"
#include "core/world/survey.h"
#include "playfields/render/life_colours.h"
#include "playfields/render/ways_of_life.h"

namespace robugs {
namespace {

Rgb alongRamp(const std::array<Rgb, 4>& stops, int step) {
    const unsigned place = step * 3 * 256 / (kRampSteps - 1);
    const unsigned from = std::min(place / 256, 2U);
    return blended(stops[from], stops[from + 1], place - from * 256);
}

int greyOf(Rgb colour) {
    return static_cast<int>((colour >> 16 & 255) * 11 + (colour >> 8 & 255) * 16 + (colour & 255) * 5) / 32;
}

/// The hue is in degrees, and the others are out of 255.
Rgb fromHsl(int hue, int saturation, int lightness) {
    const double reach = saturation / 255.0 * std::min(lightness, 255 - lightness);
    const auto channel = [&](int phase) {
        const double twelfths = std::fmod(phase + hue / 30.0, 12);
        return static_cast<Rgb>(
            std::lround(lightness - reach * std::clamp(std::min(twelfths - 3, 9 - twelfths), -1.0, 1.0)));
    };
    return 0xFF000000 | channel(0) << 16 | channel(8) << 8 | channel(4);
}

/// The paler it is, the more it is darkened.
Rgb deepened(Rgb colour) {
    return blended(colour, 0xFF000000, std::max(greyOf(colour) - 120, 0) * 2 / 3);
}

std::optional<RunningMachine> firstMachineOf(const KeyedDesign& keyed) {
    // A mutant has none, and would build its circuit to say so.
    if (keyed.isMutant) return std::nullopt;
    std::vector<RunningMachine> machines = machinesOf(keyed.design->circuit(), keyed.design->netlist());
    return machines.empty() ? std::nullopt : std::optional(std::move(machines.front()));
}

}  // namespace

std::vector<std::string> statesToColour(const Playfield& playfield) {
    constexpr std::size_t kMostStates = 10;
    std::vector<std::string> names;
    for (const KeyedDesign& keyed : playfield.designs)
        if (const std::optional<RunningMachine> machine = firstMachineOf(keyed))
            for (const DrawnState& state : machine->circuit->states)
                if (names.size() < kMostStates && std::ranges::count(names, state.name) == 0)
                    names.push_back(state.name);
    return names;
}

Scenery Scenery::light() {
    return {0xFFF1F2F5, 0xFFD3DECA, 0xFFC7D3BD, 0xFF76839A, 0xFF9CA8BC,
            0xFF505B70, 0xFFF58A2E, 0xFF0FA3C4, 0xFFE0359B, false};
}

Scenery Scenery::dark() {
    return {0xFF121419, 0xFF1C242B, 0xFF253039, 0xFF4E5B72, 0xFF6D7C96,
            0xFF333D4F, 0xFFF08A33, 0xFF4FE0FF, 0xFFFF7AC8, true};
}

Rgb typeColour(RobugType type) {
    constexpr std::array<Rgb, kTypeWords.size()> colours{0xFFFBFBFF, 0xFFA264F0, 0xFF35B858,
                                                         0xFFE8434B, 0xFF3D8BF5, 0xFFF7CE2E};
    return colours[static_cast<std::size_t>(type)];
}

Rgb speciesColour(Species species) {
    constexpr std::array<Rgb, 12> colours{0xFFFFE9A8, 0xFF7DF0D2, 0xFFFFA9D0, 0xFF9AD7FF, 0xFFCDF564, 0xFFFFB066,
                                          0xFFD9C2FF, 0xFF14A3A0, 0xFF34407E, 0xFF8E2A66, 0xFF8A5A34, 0xFFF4F4F4};
    return colours[mix(species) % colours.size()];
}

Rgb kinColour(int hue, Species species) {
    constexpr std::array<int, 3> lightness{132, 106, 156};
    const Rgb colour = fromHsl(hue, 172, lightness[mix(species) % lightness.size()]);
    // Blue is far darker to the eye than green.
    return blended(colour, 0xFFFFFFFF, std::max(128 - greyOf(colour), 0) * 3 / 4);
}

Rgb traitColour(Trait trait) {
    constexpr std::array<Rgb, 12> colours{0xFF2FBF9B, 0xFF3D8BF5, 0xFFB5764A, 0xFFB06BE0, 0xFFE8364A, 0xFFE3B410,
                                          0xFF22B8D8, 0xFFF06FB0, 0xFF8DBE2E, 0xFF7A7FF0, 0xFFE8364A, 0xFF2FBF9B};
    return colours[static_cast<std::size_t>(trait) % colours.size()];
}

TerrainColours terrainColours(Terrain terrain, const Scenery& scenery) {
    // They are muted, so that robugs stand out against them.
    using Palette = std::array<TerrainColours, kTerrains.size()>;
    constexpr Palette byDay{{{},
                             {0xFFE4D9BE, 0xFFCDBF9D, 0xFFFFFDF5},
                             {0xFFBDD9A0, 0xFF8FB871, 0xFFA3C885},
                             {0xFFBCCB8C, 0xFF86A15A, 0xFFA9C077},
                             {0xFF93B994, 0xFF4F8468, 0xFF6A9F7C},
                             {0xFFE3C4B0, 0xFFD3AD97, 0xFFA5705A}}};
    constexpr Palette byNight{{{},
                               {0xFF6B6553, 0xFF7D7662, 0xFFCFC6A5},
                               {0xFF34583A, 0xFF568A58, 0xFF467349},
                               {0xFF555E2A, 0xFF76873C, 0xFF96A953},
                               {0xFF14463F, 0xFF25806A, 0xFF3AA083},
                               {0xFF70483C, 0xFF87594A, 0xFFD29A80}}};
    if (terrain == Terrain::Open) return {scenery.ground, scenery.ground, scenery.ground};
    return (scenery.isDark ? byNight : byDay)[static_cast<std::size_t>(terrain)];
}

Rgb zoneColour(Zone zone, const Scenery& scenery) {
    if (zone == Zone::Hill) return scenery.isDark ? 0xFFC99BFF : 0xFF8A52CC;
    const Rgb team = typeColour(kTeams[static_cast<std::size_t>(zone) - static_cast<std::size_t>(Zone::GreenTribute)]);
    return scenery.isDark ? team : deepened(team);
}

Rgb plotColour(Plot plot, const Scenery& scenery, unsigned lushness) {
    const TerrainColours colours = terrainColours(plot.terrain, scenery);
    const Rgb terrain = soilTint(plot.soil, lushness, scenery).over(blended(colours.floor, colours.detail, 80));
    return plot.zone == Zone::None ? terrain : blended(terrain, zoneColour(plot.zone, scenery), 2 * kZoneWeight);
}

Gear Gear::of(const Chassis* chassis) {
    constexpr int kLeastCannonRange = 10;
    if (chassis == nullptr) return {};
    return {chassis->shots > 1                    ? Weapon::Salvo
            : chassis->range >= kLeastCannonRange ? Weapon::Cannon
                                                  : Weapon::Rifle,
            chassis->isHard};
}

Anatomy Anatomy::of(const Design& design, Gear gear) {
    const Behaviour& behaviour = behaviourOf(design);
    const auto anyOf = [](const KindSet& set, auto... kinds) { return (set[static_cast<std::size_t>(kinds)] || ...); };
    return {anyOf(behaviour.senses, PartKind::EnemyRadar)                                                  ? Eyes::Keen
            : anyOf(behaviour.senses, PartKind::FoodRadar, PartKind::FriendRadar, PartKind::MissileSensor) ? Eyes::Round
                                                                                                           : Eyes::Shut,
            anyOf(behaviour.parts, PartKind::Gun) && gear == Gear(),
            anyOf(behaviour.effectors, PartKind::MarkA, PartKind::MarkB)};
}

Girth girthOf(const Rules& rules, const Robug& robug, std::size_t parts) {
    if (!canStarve(rules)) return Girth::Usual;
    return static_cast<Girth>(std::min(static_cast<int>(3 * fullness(rules, robug, parts)), 2));
}

Rgb ageColour(int step) {
    return alongRamp({0xFFF7E64A, 0xFF4FC87A, 0xFF2A8FC4, 0xFF7443C9}, step);
}

Rgb hungerColour(int step) {
    return alongRamp({0xFF6FF0D0, 0xFF5AA5F5, 0xFFB455D8, 0xFFD01F3C}, step);
}

ColourBy usualColourBy(const Rules& rules) {
    if (rules.mutationThousandths == 0) return ColourBy::Type;
    return killsPay(rules) ? ColourBy::WayOfLife : ColourBy::Kin;
}

RobugLook lookOf(RobugType type, const Design& design, bool isProtected, const Chassis* chassis) {
    const Gear gear = Gear::of(chassis);
    return {type, typeColour(type),         speciesColour(design.species()), isProtected, false,
            gear, Anatomy::of(design, gear)};
}

RobugLook lookOf(RobugType type, const Chassis* chassis) {
    return {type, typeColour(type), speciesColour(0), false, false, Gear::of(chassis)};
}

RobugColouring::RobugColouring(const Playfield& playfield, const ColourScheme& scheme)
    : by_(scheme.by), fadesAny_(!scheme.highlighted.empty()), rules_(playfield.rules) {
    for (std::size_t type = 0; type < bodies_.size(); ++type) bodies_[type] = typeColour(static_cast<RobugType>(type));
    for (int step = 0; step < kRampSteps; ++step)
        ramp_[step] = by_ == ColourBy::Age ? ageColour(step) : hungerColour(step);
    if (by_ == ColourBy::Age) findAgeSteps(playfield);
    const std::vector<int> hues = by_ == ColourBy::Kin ? designHues(playfield) : std::vector<int>();
    const auto bodyOf = [&](const Design& design) -> Rgb {
        if (by_ == ColourBy::Kin) return kinColour(hues[designs_.size()], design.species());
        if (by_ == ColourBy::WayOfLife) return kWaysOfLife[static_cast<std::size_t>(wayOfLifeOf(design))].colour;
        return by_ == ColourBy::Trait && hasTrait(design, scheme.trait) ? traitColour(scheme.trait) : kNoSpeciesColour;
    };
    designs_.reserve(playfield.designs.size());
    for (const KeyedDesign& keyed : playfield.designs) {
        const Species species = keyed.design->species();
        designs_.push_back({.body = bodyOf(*keyed.design),
                            .accent = speciesColour(species),
                            .design = keyed.design.get(),
                            .parts = keyed.design->partCount(),
                            .isFaded = fadesAny_ && !std::ranges::binary_search(scheme.highlighted, species),
                            .gear = Gear::of(playfield.arena.findChassis(keyed.chassis))});
        if (by_ == ColourBy::State) findStateColours(keyed, scheme);
    }
}

void RobugColouring::findStateColours(const KeyedDesign& keyed, const ColourScheme& scheme) {
    const std::optional<RunningMachine> machine = firstMachineOf(keyed);
    if (!machine) return;
    const auto colourOf = [&](std::size_t state) {
        const auto found = std::ranges::find(scheme.states, machine->circuit->states[state].name);
        return found == scheme.states.end() ? kNoSpeciesColour
                                            : colourOfState(static_cast<int>(found - scheme.states.begin()));
    };
    designs_.back().body = colourOf(0);
    for (std::size_t i = 0; i < machine->delays.size(); ++i)
        designs_.back().states.emplace_back(keyed.design->graph().nodes[machine->delays[i]].memoryBit, colourOf(i + 1));
}

void RobugColouring::findAgeSteps(const Playfield& playfield) {
    for (int step = 1; step < kRampSteps; ++step) {
        const double age = kOldAge * std::pow(step / (kRampSteps - 1.0), 2);
        RobugId low = 0;
        for (RobugId high = playfield.nextId; low < high;) {
            const RobugId middle = std::midpoint(low, high);
            if (estimatedAge(playfield, middle) >= age)
                low = middle + 1;
            else
                high = middle;
        }
        youngerFrom_[step - 1] = low;
    }
}

Rgb RobugColouring::fullBody(const Robug& robug) const {
    switch (by_) {
    case ColourBy::Type: break;
    case ColourBy::State:
        for (const auto& [bit, colour] : designs_[robug.design].states)
            if (robug.memory.test(bit)) return colour;
        [[fallthrough]];
    case ColourBy::Kin:
    case ColourBy::WayOfLife:
    case ColourBy::Trait: return designs_[robug.design].body;
    case ColourBy::Age:
        return ramp_[std::ranges::count_if(youngerFrom_, [&](RobugId from) { return robug.id < from; })];
    case ColourBy::Hunger: {
        const double hunger = 1 - fullness(rules_, robug, designs_[robug.design].parts);
        return ramp_[std::min(static_cast<int>(hunger * kRampSteps), kRampSteps - 1)];
    }
    }
    return body(traitsOf(robug));
}

Rgb RobugColouring::body(const Robug& robug) const {
    return designs_[robug.design].isFaded ? blended(fadesInto_, fullBody(robug), kFadedWeight) : fullBody(robug);
}

RobugLook RobugColouring::look(const Robug& robug) const {
    const DesignColours& design = designs_[robug.design];
    const Rgb colour = fullBody(robug);
    // A second colour would only confuse what the first is meant to show.
    const Rgb accent = by_ == ColourBy::Type ? design.accent : blended(colour, 0xFFFFFFFF, 150);
    return {robug.type,
            colour,
            accent,
            robug.isProtected && !design.isFaded,
            design.isFaded,
            design.gear,
            Anatomy::of(*design.design, design.gear),
            girthOf(rules_, robug, design.parts)};
}

RobugColouring RobugColouring::fromAfar(const Scenery& scenery) && {
    const Rgb white = typeColour(RobugType::Independent);
    if (!scenery.isDark) std::ranges::replace(bodies_, white, blended(white, 0xFF000000, 190));
    if (!scenery.isDark) {
        for (DesignColours& design : designs_) design.body = deepened(design.body);
        std::ranges::transform(ramp_, ramp_.begin(), deepened);
    }
    fadesInto_ = scenery.ground;
    return std::move(*this);
}

}  // namespace robugs
