#include "core/formats/message_text.h"

#include <algorithm>
#include <optional>

#include "core/formats/text_lines.h"

namespace robugs {
namespace {

constexpr std::string_view kMessageMargin = " \t>";

/// Web pages keep a run of spaces by making no-break spaces of it.
std::string withPlainSpaces(std::string_view text) {
    using files::kNoBreakSpace;
    std::string plain;
    for (std::size_t at = text.find(kNoBreakSpace); at != std::string_view::npos; at = text.find(kNoBreakSpace)) {
        plain.append(text.substr(0, at)) += ' ';
        text.remove_prefix(at + kNoBreakSpace.size());
    }
    plain += text;
    return plain;
}

std::string_view skipAll(std::string_view text, std::string_view letters) {
    return text.substr(std::min(text.find_first_not_of(letters), text.size()));
}

std::string_view takeMessageLine(std::string_view& text) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.ends_with('\r')) line.remove_suffix(1);
    return line;
}

bool beginsWithKey(std::string_view line, std::string_view key) {
    return line.starts_with(key) && skipAll(line.substr(key.size()), " \t").starts_with('=');
}

struct WrappedFile {
    bool isPlayfield = false;
    std::string_view margin;  ///< before its first key
    std::string_view fence;   ///< the backticks that opened it, if any did
    std::size_t start = 0;
};

std::optional<WrappedFile> findWrappedFile(std::string_view message) {
    WrappedFile file;
    for (std::string_view rest = message; !rest.empty();) {
        const std::string_view line = takeMessageLine(rest);
        std::string_view words = skipAll(line, kMessageMargin);
        file.margin = line.substr(0, line.size() - words.size());
        const std::size_t ticks = words.find("```");
        const bool isFirstKey = beginsWithKey(words, "robug") || beginsWithKey(words, "playfield");
        const bool opensFence = !isFirstKey && !words.starts_with('#') && ticks != std::string_view::npos;
        if (opensFence) {
            const std::string_view after = skipAll(words.substr(ticks), "`");
            file.fence = words.substr(ticks, words.size() - ticks - after.size());
            file.start = message.size() - rest.size();
            words = skipAll(after, " ");
        }
        file.isPlayfield = beginsWithKey(words, "playfield");
        if (!file.isPlayfield && !beginsWithKey(words, "robug")) continue;
        if (opensFence) file.start = words.data() - message.data();
        return file;
    }
    return std::nullopt;
}

}  // namespace

std::string unwrapMessage(std::string message) {
    message = withPlainSpaces(message);
    const std::optional<WrappedFile> file = findWrappedFile(message);
    if (!file || (file->margin.empty() && file->fence.empty())) return message;

    const std::string_view whole = message;
    std::string text(std::ranges::count(whole.substr(0, file->start), '\n'), '\n');
    for (std::string_view rest = whole.substr(file->start); !rest.empty();) {
        std::string_view line = takeMessageLine(rest);
        // A blank line often has only the start of the margin.
        if (line.starts_with(file->margin) || file->margin.starts_with(line))
            line.remove_prefix(std::min(file->margin.size(), line.size()));
        if (!file->fence.empty()) {
            if (skipAll(line, kMessageMargin).starts_with(file->fence)) break;
            const std::string_view trimmed = line.substr(0, line.find_last_not_of(" \t") + 1);
            if (trimmed.ends_with(file->fence))
                return text.append(trimmed.substr(0, trimmed.size() - file->fence.size()));
        }
        text.append(line) += '\n';
    }
    return text;
}

bool messageHoldsPlayfield(std::string_view message) {
    const std::string plain = withPlainSpaces(message);
    const std::optional<WrappedFile> file = findWrappedFile(plain);
    return file && file->isPlayfield;
}

}  // namespace robugs
