#include "core/formats/toml_writer.h"

#include <fmt/format.h>
#include <utf8cpp/utf8.h>

#include <iterator>

namespace robugs::files {

std::string tomlString(std::string_view text) {
    // A sequence cut short at the very end would throw, so something follows it.
    const std::string padded = std::string(text) + '"';
    std::string valid;
    utf8::replace_invalid(padded.begin(), padded.end(), std::back_inserter(valid));
    valid.pop_back();

    std::string quoted = "\"";
    for (auto at = valid.begin(); at != valid.end();) {
        const std::uint32_t c = utf8::next(at, valid.end());
        const bool isInvisible = c < 0x20 || (c >= 0x7F && c <= 0xA0) || c == 0x2028 || c == 0x2029 || c == 0xFEFF;
        if (c == '"' || c == '\\') {
            quoted += {'\\', static_cast<char>(c)};
        } else if (c == '\n') {
            quoted += "\\n";
        } else if (isInvisible) {
            quoted += fmt::format("\\u{:04X}", c);
        } else {
            utf8::append(c, std::back_inserter(quoted));
        }
    }
    return quoted + '"';
}

std::string tomlCounter(std::uint64_t value) {
    return value >> 63 != 0 ? tomlString(std::to_string(value)) : std::to_string(value);
}

void writeOptionalText(std::string& out, std::string_view key, std::string_view text) {
    if (!text.empty()) out += fmt::format("{} = {}\n", key, tomlString(text));
}

}  // namespace robugs::files
