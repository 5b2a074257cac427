#pragma once

#include "ui/theme.h"

namespace robugs {

/// System until the user chooses.
Theme rememberedTheme();
/// Applies a theme, now and at every later start.
void chooseTheme(Theme theme);

}  // namespace robugs
