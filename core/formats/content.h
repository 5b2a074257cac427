#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "core/base/progress.h"
#include "core/circuit/circuit.h"
#include "core/world/playfield.h"

// The text of .rb and .pf files. Every refusal is a FileError that names the file, the line and the cause.

namespace robugs {

/// What a file holds. Its key `robug` or `playfield` says which; its extension does not count.
using Content = std::variant<Circuit, Playfield>;

/// `bytes` may be in any tolerated encoding. `fileName` is only for messages.
Content parseContent(std::string bytes, const std::string& fileName, const Progress& progress = {});
/// These two also refuse a file of the other kind.
Circuit parseCircuit(std::string bytes, const std::string& fileName);
Playfield parsePlayfield(std::string bytes, const std::string& fileName, const Progress& progress = {});

/// The same content always gives the same bytes. Save them with saveFile.
std::string fileText(const Circuit& circuit);
std::string fileText(const Playfield& playfield, const Progress& progress = {});

}  // namespace robugs
