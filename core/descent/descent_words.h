#pragma once

#include <span>
#include <string>

#include "core/descent/descent.h"

// A line of descent as text, for the window and the command line alike.

namespace robugs {

/// "Gains: Armed, Shoots. Loses: Has memory." Empty if it changed no trait.
std::string traitWords(const DescentStep& step);

/// Its mutationWords, after a word on any gap before it; or that it is the founder.
std::string changeWords(const DescentStep& step);

/// "+38% ± 9", "unclear", "none" or "silent". Empty for a founder, and for a step that has not been tried.
std::string worthWords(const DescentStep& step);

/// "2 helped, 9 silent, 3 with no clear effect".
std::string tallyWords(std::span<const DescentStep> steps);

/// Every step. docs/command-line.md lists the columns.
std::string descentCsv(const Descent& descent);

}  // namespace robugs
