#include "playfields/render/life_colours.h"

#include "core/arena/seasons.h"

namespace robugs {

Rgb markColour(Mark marks, const Scenery& scenery) {
    // Blue, rose and the violet between them: none is the colour of food, and they differ in lightness too.
    constexpr std::array<Rgb, 4> byDay{0, 0xFF4C8FE0, 0xFFF58FB8, 0xFF5B2FA8};
    constexpr std::array<Rgb, 4> byNight{0, 0xFF2F7FD6, 0xFFA83A68, 0xFFD2B0FF};
    return (scenery.isDark ? byNight : byDay)[static_cast<std::size_t>(marks)];
}

Tint markTint(const Playfield& playfield, Point cell, Mark marks, const Scenery& scenery) {
    constexpr int kFresh = 216;
    constexpr int kFaintest = 48;
    const int life = playfield.rules.markLife;
    int age = life;
    for (const Mark layer : kMarkLayers)
        if (life != 0 && includes(marks, layer)) age = std::min(age, playfield.marks.ageOf(cell, layer));
    return {markColour(marks, scenery),
            static_cast<unsigned>(life == 0 ? kFresh : kFresh - (kFresh - kFaintest) * age / life)};
}

unsigned lushness(const Playfield& playfield, Soil soil) {
    return (fertility(playfield.rules, playfield.tick, soil) * kLushest + 999) / 1000;
}

Rgb soilColour(Soil soil, const Scenery& scenery) {
    constexpr std::array<Rgb, 6> byDay{0, 0xFF5FB548, 0xFF8CCB3A, 0xFF23A56B, 0xFFD9A62B, 0xFF4FAFC9};
    constexpr std::array<Rgb, 6> byNight{0, 0xFF3C8A3C, 0xFF6E9C2A, 0xFF17875A, 0xFFA37A22, 0xFF2F86A0};
    return (scenery.isDark ? byNight : byDay)[static_cast<std::size_t>(soil)];
}

Tint soilTint(Soil soil, unsigned lushness, const Scenery& scenery) {
    return soil == Soil::Plain ? Tint() : Tint{soilColour(soil, scenery), 24 + 13 * lushness};
}

}  // namespace robugs
