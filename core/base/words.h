#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace robugs {

using Words = std::span<const std::string_view>;

/// Whether `text` is the lower-case `known`, in any letter case. ASCII only, so that no locale matters.
bool isWord(std::string_view text, std::string_view known);

/// The place of `text` among the lower-case words, in any letter case.
std::optional<std::size_t> findWord(std::string_view text, Words known);

/// `unknown heading "eats"; did you mean "east"?`
std::string unknownWord(std::string_view what, std::string_view text, Words known);

/// Users' text in quotes, shortened and without control characters, for a message.
std::string inQuotes(std::string_view text);

/// Whether `text` can be a part's name or a design's key: ASCII letters, digits, `_` and `-`.
bool isName(std::string_view text);

/// A lower-case name made from any text; `fallback` if nothing of it is usable.
std::string nameFrom(std::string_view text, std::string_view fallback);

/// Decimal digits only.
std::optional<std::uint64_t> parseWhole(std::string_view text);
/// Such as -12, 0.5 or 1e-3, whatever the locale.
std::optional<double> parseDecimal(std::string_view text);

}  // namespace robugs
