#pragma once

#include <QColor>
#include <QIcon>
#include <QString>
#include <cstdint>

namespace robugs {

enum class Theme : std::uint8_t { System, Light, Dark };

/// Gives the whole program Fusion with a palette of our own. Widgets hear of it as QEvent::PaletteChange.
void applyTheme(Theme theme);
bool isDarkTheme();

/// resources/icons/NAME.svg, sharp at any size. Its `currentColor` follows the theme's text colour.
QIcon themedIcon(const QString& name);

}  // namespace robugs
