#include "app/desktop/window/theme_setting.h"

#include <QSettings>

namespace robugs {
namespace {

constexpr auto kThemeKey = "view/theme";

QString themeWord(Theme theme) {
    return theme == Theme::Light ? "light" : theme == Theme::Dark ? "dark" : "system";
}

}  // namespace

Theme rememberedTheme() {
    const QString stored = QSettings().value(kThemeKey).toString();
    for (const Theme theme : {Theme::Light, Theme::Dark})
        if (stored == themeWord(theme)) return theme;
    return Theme::System;
}

void chooseTheme(Theme theme) {
    QSettings().setValue(kThemeKey, themeWord(theme));
    applyTheme(theme);
}

}  // namespace robugs
