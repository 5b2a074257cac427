#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <limits>
#include <string_view>

#include "core/base/error.h"
#include "core/base/words.h"
#include "core/formats/text_lines.h"
#include "core/formats/toml_reader.h"

// For the blocks of a chronicle.

namespace robugs::files {

/// Throws Error unless the word is a whole number in the range.
inline std::uint64_t wholeField(std::string_view word, std::string_view what, std::uint64_t least = 0,
                                std::uint64_t most = std::numeric_limits<std::uint64_t>::max()) {
    const auto number = parseWhole(word);
    if (!number || *number < least || *number > most)
        throw Error(fmt::format("{} must be a whole number from {} to {}, not {}", what, least, most, inQuotes(word)));
    return *number;
}

inline void requireNoMoreFields(std::string_view rest) {
    if (!trimmed(rest).empty()) throw Error(fmt::format("{} is more than belongs here", inQuotes(trimmed(rest))));
}

/// Calls `use(line)` with each line of a block in [chronicle], and gives any Error that it throws its place.
template <class Use>
void forEachChronicleLine(const TomlReader& reader, const toml::table& table, std::string_view key, const Use& use) {
    forEachLine(reader.block(table, key).value_or(TextBlock()), [&](std::string_view line, std::size_t number) {
        try {
            use(line);
        } catch (const FileError&) {
            throw;
        } catch (const Error& error) {
            throw FileError(reader.fileName(), number,
                            fmt::format("{}. To open the file without its history, delete [chronicle] and all that "
                                        "follows",
                                        error.what()));
        }
    });
}

}  // namespace robugs::files
