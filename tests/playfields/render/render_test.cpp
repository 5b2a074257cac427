#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>
#include <QSvgRenderer>
#include <QTest>

#include "playfields/render/animation.h"
#include "playfields/render/art.h"
#include "playfields/render/id_set.h"
#include "playfields/render/minimap.h"
#include "playfields/render/playfield_painter.h"
#include "playfields/render/playfield_picture.h"
#include "playfields/render/sprites.h"
#include "tests/support/catch.h"
#include "tests/support/random_worlds.h"

namespace robugs {
namespace {

Playfield loneRedRobug(int side) {
    Playfield playfield{.nextId = 2, .map = Map(side, side), .designs = {{"idle", makeDesign({})}}};
    playfield.robugs.push_back({1, {side / 2, side / 2}, Heading::North, RobugType::Red});
    return playfield;
}

QImage renderedFrame(PlayfieldPainter& playfieldPainter, const Playfield& playfield, const Viewport& viewport,
                     int ratio = 1) {
    QImage image(viewport.size() * ratio, QImage::Format_RGB32);
    image.setDevicePixelRatio(ratio);
    QPainter painter(&image);
    playfieldPainter.paint(painter, FieldIndex(playfield), viewport, Scenery::dark());
    painter.end();
    return image;
}

bool showsColour(const QImage& image, const QRectF& area, QRgb colour) {
    const QRect pixels = area.toAlignedRect() & image.rect();
    for (int y = pixels.top(); y <= pixels.bottom(); ++y) {
        for (int x = pixels.left(); x <= pixels.right(); ++x) {
            const QRgb p = image.pixel(x, y);
            if (std::abs(qRed(p) - qRed(colour)) + std::abs(qGreen(p) - qGreen(colour)) +
                    std::abs(qBlue(p) - qBlue(colour)) <
                12)
                return true;
        }
    }
    return false;
}

}  // namespace

TEST_CASE("A viewport maps both ways, zooms about a pixel and keeps the playfield in sight") {
    Viewport viewport({0, 0, 200, 100}, {800, 600});
    CHECK(viewport.visibleCells() == Rect{0, 0, 200, 100});
    CHECK(viewport.cellAt(viewport.pixelAt({-0.5, 3.5})) == Point{-1, 3});
    const QPointF pixel = viewport.pixelsOf(Point{30, 70}).center();
    viewport.zoomAbout(pixel, 1000);
    CHECK(viewport.zoom() == Viewport::kMaxZoom);
    CHECK(viewport.cellAt(pixel) == Point{30, 70});
    viewport.panBy({1e9, -1e9});
    CHECK(viewport.centre() == QPointF(0, 100));
    CHECK(viewport.visibleCells() == Rect{0, 96, 5, 100});
}

TEST_CASE("Things are drawn where the viewport says, at every zoom and scale") {
    const double zoom = GENERATE(0.3, 1.0, 4.5, 13.7, 96.0);
    const int ratio = GENERATE(1, 2);
    Playfield playfield = loneRedRobug(600);
    for (int y = 0; y < 600; ++y) {
        for (int x = 0; x < 299; ++x) playfield.map.set({x, y}, Cell::Wall);
    }
    Viewport viewport(playfield.map.bounds(), {360, 300});
    viewport.setZoom(zoom);
    PlayfieldPainter painter;
    const auto shows = [&](Rect cells, QRgb colour) {
        const QRectF area = viewport.pixelsOf(cells);
        return showsColour(renderedFrame(painter, playfield, viewport, ratio),
                           {area.topLeft() * ratio, area.size() * ratio}, colour);
    };
    const Scenery scenery = Scenery::dark();
    CHECK(shows({300, 300, 301, 301}, typeColour(RobugType::Red)));
    CHECK(shows({280, 290, 299, 310}, scenery.wall));
    CHECK(shows({301, 290, 320, 310}, scenery.ground));
    CHECK_FALSE(shows({280, 280, 320, 320}, scenery.tracking));
    painter.setTracked(1);
    CHECK(shows({260, 260, 340, 340}, scenery.tracking));
    painter.setTracked(0);
    CHECK_FALSE(shows({290, 290, 310, 310}, scenery.selection));
    painter.setSelection(std::vector<RobugId>{1});
    CHECK(shows({290, 290, 310, 310}, scenery.selection));
}

TEST_CASE("From afar each robug's cell has the colour that a plain scan gives it") {
    const std::uint64_t seed = GENERATE(range(1, 6));
    Playfield playfield = test::randomPlayfield(seed, {150, 120, 3000});
    playfield.missiles.clear();
    Viewport viewport(playfield.map.bounds(), {320, 240});
    viewport.setZoom(4);
    Dice dice(seed);
    const Point centre = test::randomCell(dice, playfield.map.bounds());
    viewport.setCentre(QPointF(centre.x, centre.y));
    const auto isSelected = [](const Robug& robug) { return robug.id % 3 == 0; };
    std::vector<RobugId> selection;
    for (const Robug& robug : playfield.robugs)
        if (isSelected(robug)) selection.push_back(robug.id);
    PlayfieldPainter painter;
    painter.setSelection(selection);
    const QImage image = renderedFrame(painter, playfield, viewport);
    std::vector<QRgb> drawn;
    std::vector<QRgb> expected;
    for (const Robug& robug : playfield.robugs) {
        if (!viewport.visibleCells().contains(robug.at)) continue;
        drawn.push_back(image.pixel(viewport.pixelsOf(robug.at).center().toPoint()));
        expected.push_back(isSelected(robug) ? Scenery::dark().selection : typeColour(robug.type));
    }
    CHECK(drawn.size() > 100);
    CHECK(drawn == expected);
}

TEST_CASE("A painter that keeps its picture draws what a new one would") {
    const Playfield first = test::randomPlayfield(1, {200, 200, 5000});
    const Playfield second = test::randomPlayfield(2, {200, 200, 5000});
    const std::array indexes{FieldIndex(first), FieldIndex(second)};
    std::size_t shown = 0;
    Viewport viewport(first.map.bounds(), {240, 240});
    Scenery scenery = Scenery::dark();
    std::vector<RobugId> selection;
    const auto picture = [&](PlayfieldPainter& playfieldPainter) {
        QImage image(viewport.size(), QImage::Format_RGB32);
        QPainter painter(&image);
        playfieldPainter.paint(painter, indexes[shown], viewport, scenery);
        painter.end();
        return image;
    };
    PlayfieldPainter kept;
    Dice dice(1);
    for (int turn = 0; turn < 60; ++turn) {
        switch (dice.below(5)) {
        case 0: shown = 1 - shown; break;
        case 1: viewport.setZoom(0.6 + 0.3 * dice.below(5)); break;
        case 2: viewport.panBy(QPointF(dice.below(61) - 30, dice.below(61) - 30)); break;
        case 3: scenery = scenery.isDark ? Scenery::light() : Scenery::dark(); break;
        default:
            selection = {indexes[shown].ids().begin(), indexes[shown].ids().begin() + dice.below(100)};
            kept.setSelection(selection);
        }
        PlayfieldPainter fresh;
        fresh.setSelection(selection);
        CAPTURE(turn);
        REQUIRE(picture(kept) == picture(fresh));
    }
}

TEST_CASE("Sprites are laid over the ground exactly as blending says, at any width and cut by any edge") {
    const int side = GENERATE(6, 7, 9, 11);
    const int cut = GENERATE(0, 1, 3);
    Playfield playfield{.map = Map(40, 40)};
    playfield.map.set({10, 10}, Cell::Food);
    Viewport viewport(playfield.map.bounds(), {60, 60});
    viewport.setZoom(side);
    viewport.panBy(-viewport.pixelAt({10, 10}) - QPointF(cut, cut));
    PlayfieldPainter painter;
    const QImage image = renderedFrame(painter, playfield, viewport);
    Sprites sprites;
    sprites.prepare(side, Scenery::dark());
    for (int y = cut; y < side; ++y) {
        for (int x = cut; x < side; ++x) {
            const QRgb over = reinterpret_cast<const QRgb*>(sprites.food().constScanLine(y))[x];
            REQUIRE(image.pixel(x - cut, y - cut) ==
                    over + blended(0, Scenery::dark().ground, 256 - (over >> 24) - (over >> 31)));
        }
    }
}

TEST_CASE("From afar a pixel shows the mixture of its cells") {
    Playfield playfield{.map = Map(1024, 1024)};
    for (int y = 0; y < 1024; ++y) {
        for (int x = y % 2; x < 1024; x += 2) playfield.map.set({x, y}, Cell::Wall);
    }
    const int side = GENERATE(70, 150, 300, 600);
    CHECK(showsColour(playfieldImage(playfield, {side, side}, Scenery::dark()), {30, 30, 1, 1},
                      blended(Scenery::dark().ground, Scenery::dark().wall, 128)));
}

TEST_CASE("Faint tints do not darken a colour") {
    CHECK(blended(0xFF404040, 0xFF484848, 4) == 0xFF404040);
    CHECK(blended(0xFF404040, 0xFF383838, 4) == 0xFF404040);
}

TEST_CASE("Heading, type, species, shield and edges all show") {
    const auto picture = [](const RobugLook& look, Heading heading) {
        return robugPixmap(look, heading, 32, 1).toImage();
    };
    const RobugLook plain = lookOf(RobugType::Red);
    const QImage north = picture(plain, Heading::North);
    CHECK(north != picture(plain, Heading::South));
    CHECK(north != picture({RobugType::Blue, plain.body, plain.accent}, Heading::North));
    CHECK(north != picture({plain.shape, plain.body, ~plain.accent}, Heading::North));
    const auto changed = [&](auto RobugLook::* feature, auto value) {
        RobugLook look = plain;
        look.*feature = value;
        return picture(look, Heading::North);
    };
    CHECK(north != changed(&RobugLook::hasShield, true));
    for (const Girth girth : {Girth::Thin, Girth::Plump}) CHECK(north != changed(&RobugLook::girth, girth));
    for (const Anatomy anatomy : {Anatomy{.eyes = Anatomy::Eyes::Shut}, Anatomy{.eyes = Anatomy::Eyes::Keen},
                                  Anatomy{.hasJaws = true}, Anatomy{.hasNib = true}})
        CHECK(north != changed(&RobugLook::anatomy, anatomy));
    Playfield wrapping = loneRedRobug(8);
    wrapping.rules.edges = Edges::Wrap;
    CHECK(playfieldImage(wrapping, {200, 200}) != playfieldImage(loneRedRobug(8), {200, 200}));
}

TEST_CASE("A robug glides the short way across a wrapping edge, and the animation ends") {
    Playfield before = loneRedRobug(8);
    before.robugs[0].at = {7, 2};
    Playfield after = before;
    after.tick = 1;
    after.robugs[0].at = {0, 2};
    Animation animation;
    animation.play(before, after, std::vector<Event>{{EventKind::Ate, {0, 2}, 1}}, 0.2);
    animation.advance(0.1);
    CHECK(animation.placeOf(after.robugs[0]) == QPointF(0, 2.5));
    animation.advance(0.1);
    CHECK(animation.placeOf(after.robugs[0]) == QPointF(0.5, 2.5));
    CHECK(animation.isActive());
    animation.advance(1);
    CHECK_FALSE(animation.isActive());
}

TEST_CASE("A set of ids is exact however far apart they are") {
    const RobugId far = RobugId{1} << 40;
    const IdSet set(std::vector<RobugId>{far + 7, 5});
    CHECK((set.contains(5) && set.contains(far + 7)));
    CHECK_FALSE((set.contains(7) || set.contains(far + 5) || set.contains(4) || IdSet().contains(0)));
    for (const RobugId last : {RobugId{200}, far})
        CHECK(IdSet(std::vector<RobugId>{last, 70, 5, 70}).inOrder() == std::vector<RobugId>{5, 70, last});
}

TEST_CASE("An SVG picture is vector art unless the playfield is very full") {
    const int side = GENERATE(8, 400);
    Playfield playfield = loneRedRobug(side);
    for (int i = 0; i < side * side / 4; ++i) playfield.map.set({i % side, i / side}, Cell::Wall);
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(naturalSize(playfield));
    QPainter painter(&generator);
    paintPlayfield(painter, QRect(QPoint(), generator.size()), playfield);
    painter.end();
    CHECK(QSvgRenderer(buffer.data()).isValid());
    CHECK(buffer.data().contains("<image") == (side == 400));
    CHECK(buffer.data().contains(QColor(typeColour(RobugType::Red)).name().toLatin1()) == (side == 8));
    CHECK(buffer.size() < 1'000'000);
}

TEST_CASE("A click on the minimap chooses that place") {
    Minimap minimap;
    minimap.setPlayfield(std::make_shared<const FieldIndex>(std::make_shared<const Playfield>(loneRedRobug(100))));
    minimap.resize(minimap.sizeHint());
    QPointF chosen;
    QObject::connect(&minimap, &Minimap::centreChosen, [&](QPointF place) { chosen = place; });
    QTest::mouseClick(&minimap, Qt::LeftButton, {}, {120, 80});
    CHECK(chosen.toPoint() == QPoint(76, 50));
    CHECK(showsColour(minimap.grab().toImage(), {76, 76, 8, 8}, typeColour(RobugType::Red)));
}

}  // namespace robugs
