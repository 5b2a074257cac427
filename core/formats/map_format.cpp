#include "core/formats/map_format.h"

#include <fmt/format.h>

#include <vector>

#include "core/base/error.h"
#include "core/base/words.h"
#include "core/formats/text_lines.h"

namespace robugs::files {
namespace {

constexpr std::string_view kCellMarks = ".#*";

void checkMapMarks(std::string_view row, std::size_t line, const std::string& fileName) {
    const auto bad = std::ranges::find_if(row, [](char c) { return c != '.' && c != '#' && c != '*'; });
    if (bad == row.end()) return;
    const auto next = std::find_if(bad + 1, row.end(), [](char c) { return (c & 0xC0) != 0x80; });
    throw FileError(fileName, line,
                    fmt::format("unknown map character {} at x = {}; use . for empty, # for wall and * for food",
                                inQuotes({bad, next}), bad - row.begin()));
}

}  // namespace

Map readMap(const TextBlock& block, const std::string& fileName) {
    const auto refuseSize = [&](std::size_t line, std::string_view how) {
        throw FileError(fileName, line,
                        fmt::format("the map is too {}; each side must be {} to {} cells", how, kMinSide, kMaxSide));
    };
    std::vector<std::string_view> rows;
    forEachLine(block, [&](std::string_view row, std::size_t line) {
        checkMapMarks(row.substr(0, kMaxSide), line, fileName);
        if (!rows.empty() && row.size() != rows[0].size())
            throw FileError(fileName, line,
                            fmt::format("map rows are of unequal length: this one has {} cells, the first {}",
                                        row.size(), rows[0].size()));
        if (row.size() < kMinSide) refuseSize(line, "narrow");
        if (row.size() > kMaxSide) refuseSize(line, "wide");
        if (rows.size() == kMaxSide) refuseSize(line, "tall");
        rows.push_back(row);
    });
    if (rows.size() < kMinSide) refuseSize(block.firstLine, "short");

    Map map(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
    for (int y = 0; y < map.height(); ++y) {
        for (std::size_t word = 0; word < map.wallRow(y).size(); ++word) {
            const std::string_view cells = rows[y].substr(64 * word, 64);
            std::uint64_t walls = 0;
            std::uint64_t food = 0;
            for (std::size_t i = 0; i < cells.size(); ++i) {
                walls |= std::uint64_t{cells[i] == '#'} << i;
                food |= std::uint64_t{cells[i] == '*'} << i;
            }
            map.setWord(y, word, walls, food);
        }
    }
    return map;
}

void writeMap(std::string& out, const Map& map) {
    std::string row(map.width() + 1, '\n');
    for (int y = 0; y < map.height(); ++y) {
        for (int x = 0; x < map.width(); ++x) row[x] = kCellMarks[static_cast<std::size_t>(map.at({x, y}))];
        out += row;
    }
}

}  // namespace robugs::files
