#include "core/base/words.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <locale>
#include <numeric>
#include <sstream>
#include <vector>

namespace robugs {
namespace {

constexpr std::size_t kLongestQuote = 48;

char lowered(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

bool isLetterOrDigit(char c) {
    return (lowered(c) >= 'a' && lowered(c) <= 'z') || (c >= '0' && c <= '9');
}

// Insertions, deletions, changes and swaps of neighbours, with letter case left aside.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> old(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    const auto same = [&](std::size_t i, std::size_t j) { return lowered(a[i - 1]) == lowered(b[j - 1]); };
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(old);
        old.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (same(i, j) ? 0 : 1)});
            if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j)) row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

}  // namespace

bool isWord(std::string_view text, std::string_view known) {
    return std::ranges::equal(text, known, {}, lowered);
}

std::optional<std::size_t> findWord(std::string_view text, Words known) {
    for (std::size_t i = 0; i < known.size(); ++i)
        if (isWord(text, known[i])) return i;
    return std::nullopt;
}

std::string unknownWord(std::string_view what, std::string_view text, Words known) {
    std::string message = fmt::format("unknown {} {}", what, inQuotes(text));
    const auto distance = [&](std::string_view word) {
        return editDistance(text.substr(0, kLongestQuote), word.substr(0, kLongestQuote));
    };
    if (!known.empty()) message += fmt::format("; did you mean {}?", inQuotes(std::ranges::min(known, {}, distance)));
    return message;
}

std::string inQuotes(std::string_view text) {
    std::size_t length = std::min(text.size(), kLongestQuote);
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;  // keeps UTF-8 whole
    std::string quoted = "\"";
    for (const char c : text.substr(0, length)) {
        const auto byte = static_cast<unsigned char>(c);
        quoted += byte < 0x20 || byte == 0x7F ? fmt::format("\\x{:02X}", byte) : std::string(1, c);
    }
    return quoted + (length < text.size() ? "...\"" : "\"");
}

bool isName(std::string_view text) {
    return !text.empty() &&
           std::ranges::all_of(text, [](char c) { return isLetterOrDigit(c) || c == '_' || c == '-'; });
}

std::string nameFrom(std::string_view text, std::string_view fallback) {
    constexpr std::size_t kLongestName = 32;
    std::string name;
    for (const char c : text) {
        if (name.size() == kLongestName) break;
        if (isLetterOrDigit(c) || c == '_') {
            name += lowered(c);
        } else if (!name.empty() && name.back() != '-') {
            name += '-';
        }
    }
    if (name.ends_with('-')) name.pop_back();
    return name.empty() ? std::string(fallback) : name;
}

std::optional<std::uint64_t> parseWhole(std::string_view text) {
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return value;
}

// libc++ has no from_chars for doubles.
std::optional<double> parseDecimal(std::string_view text) {
    if (text.starts_with('+') || text.find_first_not_of("0123456789.eE+-") != std::string_view::npos)
        return std::nullopt;
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double value = 0;
    return stream >> value && stream.eof() ? std::optional(value) : std::nullopt;
}

}  // namespace robugs
