#include "core/exchange/moving_ai.h"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "core/base/words.h"
#include "core/formats/encoding.h"
#include "core/formats/text_lines.h"

namespace robugs {
namespace {

class MovingAiReader {
public:
    MovingAiReader(std::string_view text, const std::string& fileName) : rest_(text), fileName_(fileName) {}

    Map read(const Progress& progress) {
        readHeader();
        // Corners outnumber cells by one each way.
        const int spare = countsCorners_ ? 1 : 0;
        Map map(side("width", width_, spare), side("height", height_, spare));
        const int rows = map.height() + spare;
        const int columns = map.width() + spare;
        for (int y = 0; countsCorners_ && y < rows; ++y) takeRow(y, rows, columns, "rows of heights");
        for (int y = 0; y < rows; ++y) {
            report(progress, static_cast<double>(y) / rows);
            const std::string_view row = takeRow(y, rows, columns, "rows of terrain");
            for (int x = 0; x < columns; ++x)
                if (isWall(row, x) && map.contains({x, y})) map.set({x, y}, Cell::Wall);
        }
        if (!takeLine().empty()) fail(fmt::format("there are more rows than the height of {}", rows));
        return map;
    }

private:
    struct Size {
        std::string_view text;
        std::size_t line = 0;
    };

    [[noreturn]] void fail(const std::string& cause) const { throw FileError(fileName_, line_, cause); }

    /// The next that is not blank. Empty at the end.
    std::string_view takeLine() {
        while (!rest_.empty()) {
            ++line_;
            if (const auto line = files::trimmed(files::takeUntil(rest_, '\n')); !line.empty()) return line;
        }
        return {};
    }

    void readHeader() {
        static constexpr std::array<std::string_view, 4> kKeys{"type", "height", "width", "map"};
        static constexpr std::array<std::string_view, 2> kTypes{"octile", "octile-corner"};
        std::array<bool, kKeys.size()> seen{};
        while (!seen.back()) {
            std::string_view line = takeLine();
            if (line.empty()) fail("this is not a Moving AI map: there is no line that says \"map\"");
            const std::string_view word = files::takeWord(line);
            const std::string_view value = files::trimmed(line);
            const auto key = findWord(word, kKeys);
            if (!key) fail("this is not the header of a Moving AI map: " + unknownWord("word", word, kKeys));
            if (std::exchange(seen[*key], true)) fail(fmt::format("the {} is given twice", kKeys[*key]));
            if (kKeys[*key] == "height") height_ = {value, line_};
            if (kKeys[*key] == "width") width_ = {value, line_};
            if (kKeys[*key] == "map" && !value.empty()) fail("the word \"map\" must be alone on its line");
            if (kKeys[*key] != "type") continue;
            if (!findWord(value, kTypes)) fail(unknownWord("map type", value, kTypes));
            countsCorners_ = isWord(value, kTypes.back());
        }
    }

    int side(std::string_view what, Size size, int spare) const {
        if (size.line == 0) fail(fmt::format("the {} must be given before \"map\"", what));
        const std::uint64_t count = parseWhole(size.text).value_or(0);
        if (std::cmp_less(count, kMinSide + spare) || std::cmp_greater(count, kMaxSide + spare))
            throw FileError(fileName_, size.line,
                            fmt::format("the {} must be a whole number from {} to {}, not {}", what, kMinSide + spare,
                                        kMaxSide + spare, inQuotes(size.text)));
        return static_cast<int>(count) - spare;
    }

    std::string_view takeRow(int y, int rows, int columns, std::string_view what) {
        const std::string_view row = takeLine();
        if (row.empty()) fail(fmt::format("the file ends after {} of {} {}", y, rows, what));
        const auto marks = std::ranges::count_if(row, [](char c) { return (c & 0xC0) != 0x80; });
        if (marks != columns) fail(fmt::format("this row has {} marks, but the width is {}", marks, columns));
        return row;
    }

    bool isWall(std::string_view row, int x) const {
        if (std::string_view(".GSgs").find(row[x]) != std::string_view::npos) return false;
        if (std::string_view("@OTWotw").find(row[x]) != std::string_view::npos) return true;
        const auto next = std::find_if(row.begin() + x + 1, row.end(), [](char c) { return (c & 0xC0) != 0x80; });
        fail(fmt::format("unknown terrain {} in column {}; ground is . G S and walls are @ O T W",
                         inQuotes({row.begin() + x, next}), x + 1));
    }

    std::string_view rest_;
    const std::string& fileName_;
    std::size_t line_ = 0;
    Size width_;
    Size height_;
    bool countsCorners_ = false;
};

}  // namespace

Map parseMovingAiMap(std::string bytes, const std::string& fileName, const Progress& progress) {
    return MovingAiReader(files::decodeText(std::move(bytes), fileName), fileName).read(progress);
}

}  // namespace robugs
