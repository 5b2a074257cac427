#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "core/formats/prescan.h"

namespace robugs::files {

inline constexpr std::string_view kNoBreakSpace = "\xC2\xA0";

constexpr bool isBlank(char c) {
    return c == ' ' || c == '\t';
}

constexpr std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isBlank(text.front())) text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back())) text.remove_suffix(1);
    return text;
}

/// Takes the next word off the front of a line. Empty at its end.
constexpr std::string_view takeWord(std::string_view& line) {
    while (!line.empty() && isBlank(line.front())) line.remove_prefix(1);
    const std::string_view word = line.substr(0, std::ranges::find_if(line, isBlank) - line.begin());
    line.remove_prefix(word.size());
    return word;
}

/// Takes what comes before a separator, and the separator, off the front of some text.
constexpr std::string_view takeUntil(std::string_view& text, char separator) {
    const std::string_view taken = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

/// Calls `use(line, number)` with each line that is not blank, trimmed.
template <class Use>
void forEachLine(TextBlock block, const Use& use) {
    for (std::size_t number = block.firstLine; !block.text.empty(); ++number)
        if (const std::string_view line = trimmed(takeUntil(block.text, '\n')); !line.empty()) use(line, number);
}

}  // namespace robugs::files
