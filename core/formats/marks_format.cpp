#include "core/formats/marks_format.h"

#include <fmt/format.h>

#include <utility>

#include "core/base/error.h"
#include "core/base/words.h"
#include "core/formats/encoding.h"
#include "core/formats/layer_format.h"
#include "core/formats/text_lines.h"

namespace robugs::files {
namespace {

constexpr LayerSpelling kMarkSpelling{kMarkKeys[0], ".abx", ". none, a, b, x both"};
constexpr std::array<std::string_view, 2> kLayerWords{"a", "b"};

void readAge(Marks& marks, Rect map, std::string_view line) {
    const auto x = parseWhole(takeWord(line));
    const auto y = parseWhole(takeWord(line));
    const auto layer = findWord(takeWord(line), kLayerWords);
    const auto age = parseWhole(takeWord(line));
    if (!x || !y || !layer || !age || !takeWord(line).empty())
        throw Error("a line of mark_ages must be: x y a-or-b age");
    if (*age >= kMaxMarkLife) throw Error(fmt::format("a mark's age must be less than {}", kMaxMarkLife));
    const bool isOnMap = std::cmp_less(*x, map.width()) && std::cmp_less(*y, map.height());
    const Point cell{static_cast<int>(*x), static_cast<int>(*y)};
    if (!isOnMap || !includes(marks.at(cell), kMarkLayers[*layer]))
        throw Error(fmt::format("marks has no {} at {} {}", kLayerWords[*layer], *x, *y));
    marks.lay(cell, kMarkLayers[*layer], static_cast<int>(*age));
}

}  // namespace

Marks readMarks(const TomlReader& reader, Rect map) {
    Marks marks;
    readLayer(reader, kMarkSpelling, map, [&](Point p, std::size_t value) {
        marks.cover(map.width(), map.height());
        marks.lay(p, static_cast<Mark>(value));
    });
    forEachLine(reader.block(kMarkKeys[1]).value_or(TextBlock()), [&](std::string_view line, std::size_t number) {
        try {
            if (line.front() != '#') readAge(marks, map, takeUntil(line, '#'));
        } catch (const Error& error) {
            throw FileError(reader.fileName(), number, error.what());
        }
    });
    return marks;
}

void writeMarks(std::string& out, const Marks& marks, Rect map) {
    if (!marks.anyIn(map)) return;
    writeLayer(out, kMarkSpelling, map, [&](Point p) { return static_cast<std::size_t>(marks.at(p)); });
    std::string ages;
    // Past the limit on a file, the playfield is refused in any case.
    for (int y = 0; y < map.height() && ages.size() <= kMaxFileBytes; ++y) {
        marks.forEachIn({0, y, map.width(), y + 1}, [&](Point p, Mark here) {
            for (std::size_t i = 0; i < kMarkLayers.size(); ++i)
                if (includes(here, kMarkLayers[i]) && marks.ageOf(p, kMarkLayers[i]) != 0)
                    fmt::format_to(std::back_inserter(ages), "{} {} {} {}\n", p.x, p.y, kLayerWords[i],
                                   marks.ageOf(p, kMarkLayers[i]));
        });
    }
    if (!ages.empty()) out += fmt::format("\n# x y mark age\n{} = '''\n{}'''\n", kMarkKeys[1], ages);
}

}  // namespace robugs::files
