#pragma once

#include <QRgb>
#include <array>
#include <vector>

#include "core/history/field_index.h"

namespace robugs {

/// The colours of everything on a playfield but its robugs.
struct Scenery {
    QRgb outside;
    QRgb ground;
    QRgb grid;
    QRgb wall;
    QRgb wallLight;
    QRgb wallShade;
    QRgb food;
    QRgb selection;
    QRgb tracking;
    bool isDark;

    static Scenery light();
    static Scenery dark();
    /// The one that suits the program's theme.
    static Scenery themed();

    friend bool operator==(const Scenery&, const Scenery&) = default;
};

QRgb typeColour(RobugType type);
/// The same for a species in every playfield and on every machine.
QRgb speciesColour(Species species);

/// All that decides how a robug is drawn, but for where it is.
struct RobugLook {
    RobugType shape = RobugType::Social;
    QRgb body = 0;
    QRgb accent = 0;
    bool hasShield = false;
};

/// The look of a robug that need not be on any playfield.
RobugLook lookOf(RobugType type, Species species, bool isProtected = false);

/// The one place that decides how the robugs of a playfield are coloured. The playfield's designs are read once.
class RobugColouring {
public:
    explicit RobugColouring(const Playfield& playfield);
    /// For robugs drawn as plain colour: white would hardly show on a light ground without its sprite's outline.
    RobugColouring fromAfar(const Scenery& scenery) &&;

    /// All that shows of a robug from afar.
    QRgb body(RobugTraits traits) const { return bodies_[static_cast<std::size_t>(traits.type)]; }
    QRgb body(const Robug& robug) const { return body(traitsOf(robug)); }
    RobugLook look(const Robug& robug) const {
        return {robug.type, body(robug), accents_[robug.design], robug.isProtected};
    }

    friend bool operator==(const RobugColouring&, const RobugColouring&) = default;

private:
    std::array<QRgb, kTypeWords.size()> bodies_{};
    std::vector<QRgb> accents_;
};

/// From `from` at weight 0 to `to` at weight 256, in all four channels.
constexpr QRgb blended(QRgb from, QRgb to, unsigned weight) {
    constexpr unsigned kPair = 0x00FF00FF;
    constexpr unsigned kHalves = 0x00800080;  // without rounding, many faint tints would darken a colour
    const unsigned redBlue = ((from & kPair) * (256 - weight) + (to & kPair) * weight + kHalves) >> 8;
    const unsigned alphaGreen = (from >> 8 & kPair) * (256 - weight) + (to >> 8 & kPair) * weight + kHalves;
    return (redBlue & kPair) | (alphaGreen & ~kPair);
}

}  // namespace robugs
