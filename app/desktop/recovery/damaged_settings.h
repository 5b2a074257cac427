#pragma once

#include <QString>

namespace robugs {

/// Call before anything reads the settings. If their file cannot be understood, it is renamed, and this is its path.
QString setAsideDamagedSettings();

}  // namespace robugs
