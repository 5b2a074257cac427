#pragma once

#include <string>
#include <string_view>

namespace robugs::web {

/// Users' text, for between two tags of HTML or SVG.
inline std::string markupText(std::string_view text) {
    std::string out;
    out.reserve(text.size());
    for (const char c : text) {
        if (c == '<' || c == '&')
            out += c == '<' ? "&lt;" : "&amp;";
        else
            out += c;
    }
    return out;
}

}  // namespace robugs::web
