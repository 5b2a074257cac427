#include "tests/examples/outing.h"

#include "core/base/error.h"
#include "core/files/files.h"
#include "tests/support/folders.h"

namespace robugs::test {

namespace {

Playfield trialGround(std::string_view example, const std::vector<std::string>& rows) {
    Playfield field;
    field.rules.births = false;
    field.map = Map(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()));
    field.designs = {{"tried", makeDesign(loadCircuit(sourcePath("examples/robugs") / example))},
                     {"enemy", makeDesign({})}};
    field.nextId = 2;
    for (int y = 0; y < field.map.height(); ++y) {
        for (int x = 0; x < field.map.width(); ++x) {
            const char cell = rows[y].at(x);
            field.map.set({x, y}, cell == '#' ? Cell::Wall : cell == '*' ? Cell::Food : Cell::Empty);
            if (cell == '>') field.robugs.push_back({.id = 1, .at = {x, y}, .heading = Heading::East});
            if (cell == 'E') field.robugs.push_back({.id = field.nextId++, .at = {x, y}, .design = 1});
        }
    }
    return field;
}

}  // namespace

Outing::Outing(std::string_view example, const std::vector<std::string>& rows) : world_(trialGround(example, rows)) {}

std::vector<Point> Outing::run(int ticks) {
    std::vector<Point> path;
    for (int i = 0; i < ticks; ++i) {
        world_.step();
        path.push_back(robug().at);
    }
    return path;
}

Robug Outing::robug() const {
    const Playfield field = world_.snapshot();
    const Robug* found = field.findRobug(1);
    if (found == nullptr) throw Error("the robug on outing is dead");
    return *found;
}

std::vector<std::string> openField(int width, int height, Point start, char cell) {
    std::vector<std::string> rows(height, std::string(width, cell));
    rows[start.y][start.x] = '>';
    return rows;
}

Playfield examplePlayfield(std::string_view file, std::uint64_t seed) {
    Playfield playfield = loadPlayfield(sourcePath("examples/playfields") / file);
    playfield.seed = seed;
    return playfield;
}

DesignPtr exampleDesign(std::string_view file) {
    return makeDesign(loadCircuit(sourcePath("examples/robugs") / file));
}

void runTo(World& world, std::uint64_t tick) {
    while (world.tick() < tick) world.step();
}

}  // namespace robugs::test
