#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Files are written by hand, so that their bytes never depend on a library's version.

namespace robugs::files {

/// Any text as a TOML string on one line.
std::string tomlString(std::string_view text);

/// TOML's integers stop at 63 bits, so a counter past them is written in quotes.
std::string tomlCounter(std::uint64_t value);

/// Appends `key = "text"` and a line end, unless the text is empty.
void writeOptionalText(std::string& out, std::string_view key, std::string_view text);

}  // namespace robugs::files
