#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/history/field_index.h"
#include "core/logic/traits.h"
#include "playfields/render/rgb.h"

// The web page is compiled from this too, so it uses no Qt.

namespace robugs {

/// The colours of everything on a playfield but its robugs.
struct Scenery {
    Rgb outside;
    Rgb ground;
    Rgb grid;
    Rgb wall;
    Rgb wallLight;
    Rgb wallShade;
    Rgb food;
    Rgb selection;
    Rgb tracking;
    bool isDark;

    static Scenery light();
    static Scenery dark();
    /// The one that suits the theme. The desktop and the page each define it.
    static Scenery themed();

    friend bool operator==(const Scenery&, const Scenery&) = default;
};

Rgb typeColour(RobugType type);
/// The same for a species in every playfield and on every machine.
Rgb speciesColour(Species species);

/// What stands for a species on the field, in charts and in the family tree. The hue is that of its SpeciesRecord;
/// the shade tells close kin apart.
Rgb kinColour(int hue, Species species);

/// For robugs that a chart or a colouring has nothing to say of.
inline constexpr Rgb kNoSpeciesColour = 0xFF8A92A3;
Rgb traitColour(Trait trait);

struct TerrainColours {
    Rgb floor;
    Rgb detail;
    Rgb light;  ///< the lit side of a detail, or the outline of a building
};
TerrainColours terrainColours(Terrain terrain, const Scenery& scenery);
/// `zone` is not None.
Rgb zoneColour(Zone zone, const Scenery& scenery);
/// How strongly a zone tints what lies in it, out of 256.
inline constexpr unsigned kZoneWeight = 52;
/// All that shows of a plot from afar. life_colours.h explains `lushness`.
Rgb plotColour(Plot plot, const Scenery& scenery, unsigned lushness = 0);

inline constexpr int kRampSteps = 16;
/// The age in ticks at which the last step begins. The steps grow longer with age.
inline constexpr int kOldAge = 1000;
/// These two take a step from 0 up to kRampSteps. Their lightness falls throughout, so they read without hue.
Rgb ageColour(int step);
Rgb hungerColour(int step);

enum class ColourBy : std::uint8_t { Type, Kin, WayOfLife, Age, Hunger, State, Trait };
/// By way of life where hunters can evolve, by species where anything else can, and else by type.
ColourBy usualColourBy(const Rules& rules);

struct ColourScheme {
    ColourBy by = ColourBy::Type;
    /// In order. If there are any, all other species are faded.
    std::vector<Species> highlighted;
    Trait trait{};                    ///< for ColourBy::Trait
    std::vector<std::string> states;  ///< for ColourBy::State: the names that have colours

    friend bool operator==(const ColourScheme&, const ColourScheme&) = default;
};

/// Those of the first drawn machine of each design, and no more than a legend has room for.
std::vector<std::string> statesToColour(const Playfield& playfield);

/// Of a state, by its number. The desktop and the page each define it.
Rgb colourOfState(int state);

/// What shows of a chassis.
struct Gear {
    enum class Weapon : std::uint8_t { None, Rifle, Salvo, Cannon };
    static constexpr unsigned kCount = 8;

    Weapon weapon = Weapon::None;
    bool isArmoured = false;

    /// Null is none.
    static Gear of(const Chassis* chassis);
    /// Below kCount.
    unsigned number() const { return static_cast<unsigned>(weapon) * 2 + static_cast<unsigned>(isArmoured); }

    friend bool operator==(Gear, Gear) = default;
};

/// What shows of a circuit.
struct Anatomy {
    /// Shut without a radar that it heeds, and keen if one of those looks for enemies.
    enum class Eyes : std::uint8_t { Shut, Round, Keen };
    static constexpr unsigned kCount = 12;

    Eyes eyes = Eyes::Round;
    bool hasJaws = false;  ///< a gun
    bool hasNib = false;   ///< it lays marks

    /// A chassis has a weapon of its own, in place of jaws.
    static Anatomy of(const Design& design, Gear gear);
    /// Below kCount.
    unsigned number() const { return static_cast<unsigned>(eyes) * 4 + unsigned{hasJaws} * 2 + unsigned{hasNib}; }

    friend bool operator==(Anatomy, Anatomy) = default;
};

/// How well fed a robug looks.
enum class Girth : std::uint8_t { Thin, Usual, Plump };
Girth girthOf(const Rules& rules, const Robug& robug, std::size_t parts);

/// All that decides how a robug is drawn, but for where it is.
struct RobugLook {
    RobugType shape = RobugType::Social;
    Rgb body = 0;
    Rgb accent = 0;
    bool hasShield = false;
    bool isFaded = false;
    Gear gear;
    Anatomy anatomy;
    Girth girth = Girth::Usual;

    friend bool operator==(const RobugLook&, const RobugLook&) = default;
};

/// The look of a robug that need not be on any playfield.
RobugLook lookOf(RobugType type, const Design& design, bool isProtected = false, const Chassis* chassis = nullptr);
/// One that stands for its whole type.
RobugLook lookOf(RobugType type, const Chassis* chassis = nullptr);

/// The one place that decides how the robugs of a playfield are coloured. It must not outlive its designs.
class RobugColouring {
public:
    explicit RobugColouring(const Playfield& playfield, const ColourScheme& scheme = {});
    /// For robugs drawn as plain colour: white would hardly show on a light ground without its sprite's outline.
    RobugColouring fromAfar(const Scenery& scenery) &&;

    /// Whether a robug's traits decide its colour, which is much quicker than reading the robug.
    bool goesByTraits() const { return by_ == ColourBy::Type && !fadesAny_; }
    /// All that shows of a robug from afar.
    Rgb body(RobugTraits traits) const { return bodies_[static_cast<std::size_t>(traits.type)]; }
    Rgb body(const Robug& robug) const;
    RobugLook look(const Robug& robug) const;

    friend bool operator==(const RobugColouring&, const RobugColouring&) = default;

private:
    struct DesignColours {
        Rgb body = 0;  ///< where the design decides it
        Rgb accent = 0;
        std::vector<std::pair<int, Rgb>> states;  ///< bits of memory, each with the colour that it gives instead
        const Design* design = nullptr;
        std::size_t parts = 0;
        bool isFaded = false;
        Gear gear;

        friend bool operator==(const DesignColours&, const DesignColours&) = default;
    };

    Rgb fullBody(const Robug& robug) const;
    void findStateColours(const KeyedDesign& keyed, const ColourScheme& scheme);
    void findAgeSteps(const Playfield& playfield);

    ColourBy by_;
    bool fadesAny_;
    Rgb fadesInto_ = 0;
    Rules rules_;
    std::array<Rgb, kTypeWords.size()> bodies_{};
    std::array<Rgb, kRampSteps> ramp_{};
    std::array<RobugId, kRampSteps - 1> youngerFrom_{};  ///< a robug is a step older for each of these above its id
    std::vector<DesignColours> designs_;
};

/// How much of a faded robug shows, out of 256.
inline constexpr unsigned kFadedWeight = 56;

}  // namespace robugs
