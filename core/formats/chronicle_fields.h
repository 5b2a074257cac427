#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <limits>
#include <string_view>

#include "core/base/error.h"
#include "core/base/words.h"
#include "core/chronicle/family_tree.h"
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

inline std::uint32_t robugsField(std::string_view word, std::string_view what, std::uint64_t most) {
    return static_cast<std::uint32_t>(wholeField(word, what, 0, most));
}

/// Throws Error unless it is one that a family tree could have, or empty.
inline std::string nameField(std::string_view text) {
    const std::string_view name = trimmed(text);
    const auto isControl = [](char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7F'; };
    if (name.size() > FamilyTree::kLongestName || std::ranges::any_of(name, isControl) ||
        name.find("''") != std::string_view::npos)
        throw Error(fmt::format("{} is no name of a species", inQuotes(name)));
    return std::string(name);
}

inline void requireNoMoreFields(std::string_view rest) {
    if (!trimmed(rest).empty()) throw Error(fmt::format("{} is more than belongs here", inQuotes(trimmed(rest))));
}

/// Nothing if there are no lines.
inline void writeChronicleBlock(std::string& out, std::string_view key, std::string_view heading,
                                std::string_view lines) {
    if (!lines.empty()) out += fmt::format("\n# {}\n{} = '''\n{}'''\n", heading, key, lines);
}

/// Calls `use(line)` with each line of a block, and gives any Error that it throws its place and the advice.
template <class Use>
void forEachChronicleLine(
    const TomlReader& reader, const toml::table& table, std::string_view key, const Use& use,
    std::string_view advice = "To open the file without its history, delete [chronicle] and all that follows") {
    forEachLine(reader.block(table, key).value_or(TextBlock()), [&](std::string_view line, std::size_t number) {
        try {
            use(line);
        } catch (const FileError&) {
            throw;
        } catch (const Error& error) {
            throw FileError(reader.fileName(), number, fmt::format("{}. {}", error.what(), advice));
        }
    });
}

}  // namespace robugs::files
