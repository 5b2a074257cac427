#include "core/formats/repeat_format.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace robugs::files {
namespace {

Map repeatedMap(const Map& tile, Repeat repeat) {
    Map map(tile.width() * repeat.across, tile.height() * repeat.down);
    for (int y = 0; y < tile.height(); ++y)
        for (int x = 0; x < map.width(); ++x) map.set({x, y}, tile.at({x % tile.width(), y}));
    for (int y = tile.height(); y < map.height(); ++y) {
        const auto walls = map.wallRow(y - tile.height());
        const auto food = map.foodRow(y - tile.height());
        for (std::size_t i = 0; i < walls.size(); ++i) map.setWord(y, i, walls[i], food[i]);
    }
    return map;
}

}  // namespace

Repeat readRepeat(const TomlReader& reader, const Playfield& tile) {
    const toml::node* node = reader.root().get("repeat");
    if (node == nullptr) return {};
    const toml::array* pair = node->as_array();
    if (pair == nullptr || pair->size() != 2) reader.fail(*node, "repeat must be two numbers: [across, down]");
    const Repeat repeat{static_cast<int>(reader.integer((*pair)[0], "repeat", 1, kMaxSide / kMinSide)),
                        static_cast<int>(reader.integer((*pair)[1], "repeat", 1, kMaxSide / kMinSide))};

    const int width = tile.map.width() * repeat.across;
    const int height = tile.map.height() * repeat.down;
    if (width > kMaxSide || height > kMaxSide)
        reader.fail(*node, fmt::format("repeat makes a map of {} by {} cells, but a side can be at most {}", width,
                                       height, kMaxSide));
    const std::size_t population = tile.robugs.size() * repeat.across * repeat.down;
    if (population > kMaxRobugs)
        reader.fail(*node, fmt::format("repeat makes {} robugs, more than the limit of 4,194,304", population));
    if (population > std::numeric_limits<RobugId>::max() - tile.nextId)
        reader.fail(*node, "next_id leaves too few ids for the robugs that repeat makes");
    if (std::ranges::any_of(tile.robugs, [](const Robug& robug) { return robug.id != 0; }))
        reader.fail(*node, "with repeat, no robug may have an id, because its copies would share it");
    if (!tile.missiles.empty()) reader.fail(*node, "with repeat, there can be no missiles");
    if (!tile.arena.ground.isBare() || !tile.arena.locations.empty())
        reader.fail(*node, "with repeat, there can be no terrain, zones or victory locations, and no fertile ground");
    if (tile.marks.anyIn(tile.map.bounds())) reader.fail(*node, "with repeat, there can be no marks");
    return repeat;
}

void repeatTile(Playfield& tile, Repeat repeat, const Progress& progress) {
    const int copies = repeat.across * repeat.down;
    if (copies == 1) return;
    const std::size_t inTile = tile.robugs.size();
    tile.robugs.reserve(inTile * copies);
    for (int copy = 1; copy < copies && inTile > 0; ++copy) {
        if (copy % repeat.across == 0) report(progress, static_cast<double>(copy) / copies);
        const Point shift{copy % repeat.across * tile.map.width(), copy / repeat.across * tile.map.height()};
        for (std::size_t i = 0; i < inTile; ++i) {
            Robug& robug = tile.robugs.emplace_back(tile.robugs[i]);
            robug.id = tile.nextId++;
            robug.at = robug.at + shift;
        }
    }
    tile.map = repeatedMap(tile.map, repeat);
}

}  // namespace robugs::files
