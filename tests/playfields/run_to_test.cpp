#include <QDoubleSpinBox>

#include "core/history/pacer.h"
#include "core/world/world.h"
#include "playfields/panels/timeline_track.h"
#include "playfields/transport.h"
#include "tests/playfields/field_bench.h"

namespace robugs::test {
namespace {

void askToRunTo(FieldBench& bench, const QString& tick) {
    bench.use("runTo");
    auto* goal = bench.control<QDoubleSpinBox>("goal");
    QTest::keyClicks(goal, tick);
    QTest::keyClick(goal, Qt::Key_Return);
}

}  // namespace

TEST_CASE("Run to Tick pauses at that very tick, forwards and back") {
    FieldBench bench;
    for (const std::uint64_t goal : {4321, 17, 4322}) {
        askToRunTo(bench, QString::number(goal));
        REQUIRE(eventually([&] { return !bench.document->transport().isRunning(); }));
        World plain(smallPen());
        while (plain.tick() < goal) plain.step();
        CHECK(digest(bench.now()) == digest(plain.snapshot()));
    }
    CHECK(bench.document->transport().speed() == kDefaultSpeed);

    bench.use("reset");
    bench.document->transport().setSpeed(kFlatOut);
    bench.use("run");
    CHECK(eventually([&] { return bench.document->playfield().tick > 4322; }));
}

TEST_CASE("Run to Tick shows its progress, and can be stopped") {
    FieldBench bench;
    askToRunTo(bench, "999999999999");
    const auto* track = bench.editor.findChild<TimelineTrack*>();
    REQUIRE(eventually([&] { return track->news().startsWith("Running to tick"); }));
    bench.use("cancelSeek");
    bench.document->settle();
    CHECK_FALSE(bench.document->frame().isRunning);
    CHECK_FALSE(track->news().startsWith("Running"));
}

TEST_CASE("Run to Tick refuses a tick from before the timeline") {
    Playfield late = smallPen();
    late.tick = 50;
    FieldBench bench(late);
    askToRunTo(bench, "49");
    CHECK(bench.dialog()->isVisible());
    CHECK(bench.label("outlook") == "The timeline goes back only to tick 50.");
}

}  // namespace robugs::test
