#pragma once

#include <QPalette>

// The same in either theme.

namespace robugs {

inline constexpr QRgb kPassedGreen = 0x14743F;
inline constexpr QRgb kParGold = 0xE8B422;
inline constexpr QRgb kNotYetAmber = 0xFBE3B8;
inline constexpr QRgb kInkOnAmber = 0x4A3200;

inline QPalette challengeColours(bool isGood) {
    QPalette colours;
    for (const auto role : {QPalette::Window, QPalette::Button})
        colours.setColor(role, isGood ? kPassedGreen : kNotYetAmber);
    for (const auto role : {QPalette::WindowText, QPalette::ButtonText})
        colours.setColor(role, isGood ? 0xFFFFFF : kInkOnAmber);
    return colours;
}

}  // namespace robugs
