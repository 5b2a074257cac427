#include "web/engine/json.h"

#include <fmt/format.h>

namespace robugs::web {

Json jsonText(std::string_view text) {
    std::string out = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\' || static_cast<unsigned char>(c) < ' ')
            out += fmt::format("\\u{:04x}", static_cast<int>(c));
        else
            out += c;
    }
    return {out + '"'};
}

Json jsonNumber(double number) {
    return {fmt::format("{}", number)};
}

Json jsonFlag(bool flag) {
    return {flag ? "true" : "false"};
}

Json jsonColour(unsigned colour) {
    return {fmt::format("\"#{:06x}{:02x}\"", colour & 0xFFFFFF, colour >> 24)};
}

Json jsonList(const std::vector<Json>& items) {
    std::string out = "[";
    for (const Json& item : items) (out += out.size() > 1 ? "," : "") += item.text;
    return {out + ']'};
}

Json jsonObject(std::initializer_list<std::pair<std::string_view, Json>> members) {
    std::string out = "{";
    for (const auto& [key, value] : members)
        out += fmt::format("{}\"{}\":{}", out.size() > 1 ? "," : "", key, value.text);
    return {out + '}'};
}

}  // namespace robugs::web
