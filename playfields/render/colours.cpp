#include "playfields/render/colours.h"

#include <algorithm>
#include <utility>

#include "core/base/chance.h"
#include "ui/theme.h"

namespace robugs {

Scenery Scenery::light() {
    return {0xFFF1F2F5, 0xFFD3DECA, 0xFFC7D3BD, 0xFF76839A, 0xFF9CA8BC,
            0xFF505B70, 0xFFF58A2E, 0xFF0FA3C4, 0xFFE0359B, false};
}

Scenery Scenery::dark() {
    return {0xFF121419, 0xFF1C242B, 0xFF253039, 0xFF4E5B72, 0xFF6D7C96,
            0xFF333D4F, 0xFFF08A33, 0xFF4FE0FF, 0xFFFF7AC8, true};
}

Scenery Scenery::themed() {
    return isDarkTheme() ? dark() : light();
}

QRgb typeColour(RobugType type) {
    constexpr std::array<QRgb, kTypeWords.size()> colours{0xFFFBFBFF, 0xFFA264F0, 0xFF35B858,
                                                          0xFFE8434B, 0xFF3D8BF5, 0xFFF7CE2E};
    return colours[static_cast<std::size_t>(type)];
}

QRgb speciesColour(Species species) {
    constexpr std::array<QRgb, 12> colours{0xFFFFE9A8, 0xFF7DF0D2, 0xFFFFA9D0, 0xFF9AD7FF, 0xFFCDF564, 0xFFFFB066,
                                           0xFFD9C2FF, 0xFF14A3A0, 0xFF34407E, 0xFF8E2A66, 0xFF8A5A34, 0xFFF4F4F4};
    return colours[mix(species) % colours.size()];
}

RobugLook lookOf(RobugType type, Species species, bool isProtected) {
    return {type, typeColour(type), speciesColour(species), isProtected};
}

RobugColouring::RobugColouring(const Playfield& playfield) {
    for (std::size_t type = 0; type < bodies_.size(); ++type) bodies_[type] = typeColour(static_cast<RobugType>(type));
    accents_.reserve(playfield.designs.size());
    for (const KeyedDesign& keyed : playfield.designs) accents_.push_back(speciesColour(keyed.design->species()));
}

RobugColouring RobugColouring::fromAfar(const Scenery& scenery) && {
    const QRgb white = typeColour(RobugType::Independent);
    if (!scenery.isDark) std::ranges::replace(bodies_, white, blended(white, 0xFF000000, 190));
    return std::move(*this);
}

}  // namespace robugs
