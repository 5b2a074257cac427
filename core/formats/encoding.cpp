#include "core/formats/encoding.h"

#include <utf8cpp/utf8.h>

#include <algorithm>
#include <iterator>

#include "core/base/error.h"

namespace robugs::files {
namespace {

std::size_t lineAt(std::string_view text, std::size_t offset) {
    return 1 + std::ranges::count(text.substr(0, offset), '\n');
}

std::string fromUtf16(std::string_view bytes, bool bigEndian, const std::string& fileName) {
    std::u16string units(bytes.size() / 2, 0);
    const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(bytes[i]); };
    for (std::size_t i = 0; i < units.size(); ++i)
        units[i] = static_cast<char16_t>(byte(2 * i) << (bigEndian ? 8 : 0) | byte(2 * i + 1) << (bigEndian ? 0 : 8));
    std::string text;
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    } catch (const utf8::exception&) {
        throw FileError(fileName, lineAt(text, text.size()), "this is not valid UTF-16 text");
    }
    if (bytes.size() % 2 != 0) throw FileError(fileName, lineAt(text, text.size()), "the UTF-16 text is cut short");
    return text;
}

void unifyLineEnds(std::string& text) {
    std::size_t kept = text.find('\r');
    if (kept == std::string::npos) return;
    for (std::size_t i = kept; i < text.size(); ++i) {
        const bool isReturn = text[i] == '\r';
        if (isReturn && i + 1 < text.size() && text[i + 1] == '\n') continue;
        text[kept++] = isReturn ? '\n' : text[i];
    }
    text.resize(kept);
}

}  // namespace

void checkFileSize(std::uintmax_t bytes, const std::string& fileName) {
    if (bytes > kMaxFileBytes) throw FileError(fileName, 0, "the file is larger than the limit of 512 MiB");
}

std::string decodeText(std::string bytes, const std::string& fileName) {
    std::string text = uncheckedText(std::move(bytes), fileName);
    requireUtf8(text, fileName, 1);
    return text;
}

std::string uncheckedText(std::string bytes, const std::string& fileName) {
    checkFileSize(bytes.size(), fileName);
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        bytes = fromUtf16(std::string_view(bytes).substr(2), bytes[0] == '\xFE', fileName);
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
    unifyLineEnds(bytes);

    if (const std::size_t zero = bytes.find('\0'); zero != std::string::npos)
        throw FileError(fileName, lineAt(bytes, zero),
                        "this is not a text file. The 1992 program's binary files are undocumented and cannot be read");
    return bytes;
}

void requireUtf8(std::string_view text, const std::string& fileName, std::size_t firstLine) {
    if (const auto bad = utf8::find_invalid(text.begin(), text.end()); bad != text.end())
        throw FileError(fileName, firstLine - 1 + lineAt(text, bad - text.begin()),
                        "this is not UTF-8 text; save it as UTF-8. (The 1992 program's binary files are undocumented "
                        "and cannot be read.)");
}

}  // namespace robugs::files
