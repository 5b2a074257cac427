#include <QPainter>
#include <set>

#include "playfields/render/animation.h"
#include "playfields/render/overlays.h"
#include "playfields/render/playfield_picture.h"
#include "tests/support/catch.h"

namespace robugs {
namespace {

/// A red robug with a friend radar, at (1, 4) and heading east, on 8 by 8 cells.
Playfield scoutField() {
    Circuit scout;
    scout.parts["eye"] = {.kind = PartKind::FriendRadar};
    Playfield field{.nextId = 2, .map = Map(8, 8), .designs = {{"scout", makeDesign(scout)}}};
    field.robugs.push_back({1, {1, 4}, Heading::East, RobugType::Red});
    return field;
}

}  // namespace

TEST_CASE("Every terrain and zone looks different, near and far, in both themes") {
    const Scenery scenery = GENERATE(Scenery::light(), Scenery::dark());
    const int side = GENERATE(32, 256);
    std::vector<QImage> seen;
    for (int terrain = 0; terrain < 6; ++terrain) {
        for (int zone = 0; zone < 6; ++zone) {
            Playfield field = scoutField();
            GroundPainter painter;
            painter.set({7, 7}, Plot{static_cast<Terrain>(terrain), static_cast<Zone>(zone)});
            field.arena.ground = painter.finish();
            const QImage image = playfieldImage(field, {side, side}, scenery);
            CHECK(std::ranges::count(seen, image) == 0);
            seen.push_back(image);
        }
    }
}

TEST_CASE("A chassis, damage, a location, its holder and its points all show") {
    Playfield field = scoutField();
    field.arena.chassis = standardChassis();
    std::vector<QImage> seen;
    const auto looksNew = [&] {
        seen.push_back(playfieldImage(field, {256, 256}, Scenery::light()));
        return std::ranges::count(seen, seen.back()) == 1;
    };
    looksNew();
    for (const Chassis& chassis : field.arena.chassis) {
        field.designs[0].chassis = chassis.key;
        CHECK(looksNew());
    }
    for (int wound = 0; wound < 2; ++wound) {
        ++field.robugs[0].condition.damage;
        CHECK(looksNew());
    }
    field.arena.locations = {{{5, 5}}};
    CHECK(looksNew());
    field.arena.locations[0].holder = RobugType::Blue;
    CHECK(looksNew());
    field.arena.locations[0].points = 100;
    CHECK(looksNew());
}

TEST_CASE("A friend radar's beam is drawn as long as its chassis's view") {
    Playfield field = scoutField();
    field.arena.chassis = {{.key = "short", .view = 3}};
    field.designs[0].chassis = "short";
    const Viewport viewport(field.map.bounds(), {256, 256});
    QImage image(viewport.size(), QImage::Format_ARGB32);
    image.fill(0);
    QPainter painter(&image);
    paintSenses(painter, FieldIndex(field), 1, viewport, Scenery::light(), Animation());
    painter.end();
    std::set<int> columns;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (image.pixel(x, y) != 0) columns.insert(viewport.cellAt(QPointF(x, y)).x);
    CHECK(columns.contains(4));
    CHECK_FALSE(columns.contains(6));
}

}  // namespace robugs
