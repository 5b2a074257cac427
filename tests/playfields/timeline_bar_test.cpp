#include <QInputDialog>
#include <QSettings>
#include <QTest>

#include "core/history/pacer.h"
#include "core/world/world.h"
#include "playfields/field_overlays.h"
#include "playfields/panels/timeline_track.h"
#include "playfields/transport.h"
#include "tests/playfields/field_bench.h"

namespace robugs::test {
namespace {

struct TimelineBench : FieldBench {
    explicit TimelineBench(Playfield playfield = smallPen()) : FieldBench(std::move(playfield)) {}

    /// Returns the digest of each tick, from the present on.
    std::vector<std::uint64_t> stepOn(int ticks) {
        std::vector<std::uint64_t> digests{digest(now())};
        for (int i = 0; i < ticks; ++i) {
            use("step");
            digests.push_back(digest(now()));
        }
        return digests;
    }

    std::uint64_t newest() const {
        document->settle();
        return document->frame().timeline.newestTick;
    }

    TimelineTrack* track = editor.findChild<TimelineTrack*>();
};

TEST_CASE("the timeline is scrubbed with the mouse and stepped with buttons and keys") {
    TimelineBench bench;
    CHECK_FALSE(action(&bench.editor, "playfield.stepBack")->isEnabled());
    const std::vector<std::uint64_t> digests = bench.stepOn(8);
    bench.use("stepBack");
    CHECK(digest(bench.now()) == digests[7]);

    press(bench.track, bench.track->positionOf(6));
    for (const std::uint64_t tick : {6, 0, 5, 2}) {
        moveHeld(bench.track, bench.track->positionOf(tick));
        CHECK(digest(bench.now()) == digests[tick]);
    }
    release(bench.track, bench.track->positionOf(2));
    CHECK(bench.track->news() == "6 ticks back");
    CHECK_FALSE(bench.document->isModified());

    QTest::keyClick(bench.track, Qt::Key_Right);
    CHECK(digest(bench.now()) == digests[3]);
    bench.use("newest");
    CHECK(digest(bench.now()) == digests[8]);
}

TEST_CASE("drawing in the past drops the future until it is undone, and saving takes the tick that is shown") {
    TimelineBench bench;
    bench.stepOn(3);
    const std::string atThree = bench.savedText();
    bench.stepOn(5);
    click(bench.track, bench.track->positionOf(3));
    CHECK(bench.savedText() == atThree);

    bench.use("brush");
    bench.click({1, 6});
    CHECK(bench.newest() == 3);
    bench.stepOn(1);
    click(bench.track, bench.track->positionOf(1));
    CHECK(bench.now().map.at({1, 6}) == Cell::Empty);
    CHECK(bench.document->isModified());
    bench.document->markSaved(bench.document->capture().revision);
    CHECK(bench.document->isModified());  // the file lacks the wall
    bench.document->transport().seek(4);
    bench.document->settle();
    CHECK(bench.document->isModified());
    bench.document->markSaved(bench.document->capture().revision);
    CHECK_FALSE(bench.document->isModified());

    bench.document->undo();
    bench.document->undo();
    CHECK(bench.newest() == 8);
    CHECK(bench.savedText() == atThree);
}

TEST_CASE("a duplicate view shares the timeline") {
    TimelineBench bench;
    bench.stepOn(4);
    const auto twin = bench.editor.duplicate();
    twin->show();
    auto* track = twin->findChild<TimelineTrack*>();
    click(track, track->positionOf(1));
    CHECK(bench.now().tick == 1);
    CHECK(bench.track->news() == "3 ticks back");
}

TEST_CASE("a run pauses when the tracked robug dies, and stepping back finds it again") {
    Playfield pen = smallPen();
    pen.rules.starveAfter = 500;
    World plain(pen);
    while (plain.population() > 0) plain.step();
    TimelineBench bench(pen);
    bench.click({2, 2});
    bench.use("track");
    bench.use("pauseOnDeath");
    bench.document->transport().setSpeed(kFlatOut);
    for (int round = 0; round < 2; ++round) {
        bench.use("run");
        REQUIRE(eventually([&] { return !bench.document->transport().isRunning(); }));
        CHECK(bench.now().tick == plain.tick());
        CHECK(bench.track->news() == "Paused: robug no. 1 died");
        bench.use("stepBack");
        CHECK(bench.now().findRobug(1) != nullptr);
    }
}

TEST_CASE("the timeline's memory is set in a dialog, and remembered") {
    const auto offered = [](TimelineBench& bench) {
        bench.use("memory");
        return bench.editor.findChild<QInputDialog*>();
    };
    TimelineBench first;
    QInputDialog* question = offered(first);
    CHECK(question->intValue() == 256);
    question->setIntValue(32);
    question->accept();
    TimelineBench second;
    CHECK(offered(second)->intValue() == 32);
    QSettings().clear();
}

TEST_CASE("the selected robug's beams and highlighted cells are drawn") {
    Playfield pen = smallPen();
    Circuit looker;
    looker.parts["eye"] = {.kind = PartKind::FoodRadar};
    pen.designs[pen.findRobug(2)->design].design = makeDesign(looker);
    pen.map.set({7, 2}, Cell::Food);
    FieldBench bench(pen);
    const auto look = [&](Point cell) {
        return bench.editor.canvas()
            ->grab(QRect(bench.editor.cellPosition(cell) - QPoint(12, 12), QSize(24, 24)))
            .toImage();
    };
    const QImage before = look({6, 2});
    const QImage beyond = look({9, 2});
    bench.click({4, 2});
    CHECK(look({6, 2}) != before);
    CHECK(look({9, 2}) == beyond);
    bench.document->overlays().setHighlightedCells({{9, 2}});
    CHECK(look({9, 2}) != beyond);
}

}  // namespace
}  // namespace robugs::test
