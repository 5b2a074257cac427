#include "core/formats/prescan.h"

#include <algorithm>

#include "core/arena/ground_layers.h"
#include "core/base/error.h"
#include "core/circuit/circuit.h"
#include "core/formats/marks_format.h"

namespace robugs::files {
namespace {

constexpr int kMostDots = 16;
constexpr int kDeepestNesting = 16;

std::string_view trimmedKey(std::string_view text) {
    constexpr std::string_view kPadding = " \t=[]";
    text.remove_prefix(std::min(text.find_first_not_of(kPadding), text.size()));
    return text.substr(0, text.find_last_not_of(kPadding) + 1);
}

class Prescanner {
public:
    Prescanner(std::string_view text, const std::string& fileName) : text_(text), fileName_(fileName) {}

    Prescanned run() && {
        while (at_ < text_.size()) {
            const char c = text_[at_];
            if (c == '"' || c == '\'') {
                skipString(c);
            } else if (c == '#') {
                at_ = std::min(text_.find('\n', at_), text_.size());
            } else {
                note(c);
                ++at_;
            }
        }
        result_.skeleton += text_.substr(copied_);
        return std::move(result_);
    }

private:
    [[noreturn]] void fail(const std::string& cause) const { throw FileError(fileName_, line_, cause); }
    std::string_view lineSoFar() const { return text_.substr(lineStart_, at_ - lineStart_); }

    void note(char c) {
        switch (c) {
        case '\n':
            ++line_;
            lineStart_ = at_ + 1;
            isValue_ = isValue_ && depth_ > 0;
            dots_ = 0;
            break;
        case '.':
            if (++dots_ > kMostDots)
                fail("a key has too many dots; if this is a map row, it belongs between ''' marks");
            break;
        case ',': dots_ = 0; break;
        case '=':
            dots_ = 0;
            isValue_ = true;
            if (depth_ == 0 && inParts_ && lineSoFar().find('.') == std::string_view::npos && ++parts_ > kMaxParts)
                fail("there are more parts than the limit of 100,000 in a design");
            break;
        case '[':
        case '{':
            if (++depth_ > kDeepestNesting) fail("brackets are nested too deeply");
            break;
        case ']':
        case '}':
            depth_ = std::max(depth_ - 1, 0);
            if (depth_ == 0 && !isValue_) enterTable(trimmedKey(lineSoFar().substr(0, kLongestHeader)));
            break;
        default: break;
        }
    }

    void enterTable(std::string_view header) {
        inTable_ = true;
        inChronicle_ = header == "chronicle" || header == "chronicle.founders.descendants";
        inParts_ = header == "parts" || header.ends_with(".parts");
        parts_ = 0;
    }

    void skipString(char quote) {
        const std::string triple(3, quote);
        const bool multiLine = text_.substr(at_, 3) == triple;
        const std::size_t begin = at_ + (multiLine ? 3 : 1);
        std::size_t end = begin;
        if (multiLine && quote == '\'') {
            end = text_.find(triple, begin);
        } else {
            const auto closes = [&] { return multiLine ? text_.substr(end, 3) == triple : text_[end] == quote; };
            while (end < text_.size() && !closes() && (multiLine || text_[end] != '\n'))
                end += quote == '"' && text_[end] == '\\' ? 2 : 1;
        }
        if (end >= text_.size() || text_[end] != quote)
            fail("the text that begins here is never closed with " + (multiLine ? triple : std::string(1, quote)));
        // A multi-line string may end in one or two quotes of its own.
        for (int extra = 0; multiLine && extra < 2 && end + 3 < text_.size() && text_[end + 3] == quote; ++extra) ++end;

        const std::string_view content = text_.substr(begin, end - begin);
        const auto lines = static_cast<std::size_t>(std::ranges::count(content, '\n'));
        if (multiLine && quote == '\'' && depth_ == 0) lift(begin, content, lines);
        line_ += lines;
        at_ = end + (multiLine ? 3 : 1);
        if (lines > 0) lineStart_ = at_;
    }

    void lift(std::size_t begin, std::string_view content, std::size_t lines) {
        const std::string_view key = trimmedKey(lineSoFar());
        const bool isOfField = !inTable_ && (key == "map" || key == "robugs" || key == "missiles" ||
                                             std::ranges::count(kMarkKeys, key) != 0 ||
                                             std::ranges::count(kGroundLayers, key, &GroundLayer::key) != 0);
        if (!isOfField && !(inChronicle_ && (key == "species" || key == "census" || key == "lives"))) return;
        result_.blocks[key] = {content, line_};
        result_.skeleton += text_.substr(copied_, begin - copied_);
        result_.skeleton.append(lines, '\n');
        copied_ = begin + content.size();
    }

    static constexpr std::size_t kLongestHeader = 1024;

    std::string_view text_;
    const std::string& fileName_;
    Prescanned result_;
    std::size_t at_ = 0;
    std::size_t copied_ = 0;
    std::size_t line_ = 1;
    std::size_t lineStart_ = 0;
    std::size_t parts_ = 0;
    int dots_ = 0;
    int depth_ = 0;
    bool isValue_ = false;
    bool inTable_ = false;
    bool inChronicle_ = false;
    bool inParts_ = false;
};

}  // namespace

Prescanned prescan(std::string_view text, const std::string& fileName) {
    return Prescanner(text, fileName).run();
}

}  // namespace robugs::files
