#include <QBuffer>
#include <QImageReader>

#include "core/files/files.h"
#include "core/world/world.h"
#include "playfields/recording/recorded_run.h"
#include "playfields/render/caption.h"
#include "playfields/render/playfield_picture.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {
namespace {

int pixelsFarApart(const QImage& a, const QImage& b) {
    int count = 0;
    for (int y = 0; y < a.height(); ++y)
        for (int x = 0; x < a.width(); ++x) count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 40 ? 1 : 0;
    return count;
}

}  // namespace

TEST_CASE("A recorded GIF reads back as the pictures of its ticks", "[render][gif]") {
    const Playfield start = loadPlayfield(sourcePath("examples/playfields/meadow.pf"));
    QByteArray bytes =
        QByteArray::fromStdString(recordedRun(start, {.frames = 4, .ticksPerFrame = 3, .longestSide = 400}));
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, "gif");
    REQUIRE(reader.imageCount() == 4);
    CHECK(reader.loopCount() == -1);

    World world(start);
    QImage before;
    for (int frame = 0; frame < 4; ++frame) {
        const QImage shown = reader.read();
        REQUIRE(shown.width() == 400);
        const QImage field = shown.copy(shown.rect().adjusted(0, Caption::heightAt(shown.width()), 0, 0));
        CHECK(pixelsFarApart(field, playfieldImage(world.snapshot(), field.size())) < 20);
        if (frame > 0) CHECK(pixelsFarApart(shown, before) > 200);
        before = shown;
        for (int tick = 0; tick < 3; ++tick) world.step();
    }
    CHECK_THROWS_AS(recordedRun(start, {}, [](double) { return false; }), Cancelled);
}

}  // namespace robugs::test
