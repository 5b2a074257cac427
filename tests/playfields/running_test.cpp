#include <QSlider>
#include <QTest>
#include <algorithm>

#include "core/files/files.h"
#include "core/history/pacer.h"
#include "core/world/edits.h"
#include "playfields/transport.h"
#include "tests/playfields/field_bench.h"
#include "tests/support/random_worlds.h"

namespace robugs::test {
namespace {

/// One edit of any kind, made with the mouse and the editor's actions. It may change nothing.
void editPlayfieldAtRandom(FieldBench& bench, Dice& dice) {
    const auto below = [&](std::size_t limit) { return static_cast<int>(dice.below(limit)); };
    const auto anyOf = [&](const QStringList& names) { return names[below(names.size())]; };
    const auto anyCell = [&] { return Point{below(bench.now().map.width()), below(bench.now().map.height())}; };
    const int kind = bench.now().robugs.empty() ? 0 : below(8);
    if (kind <= 1) {
        bench.use(anyOf({"wall", "food"}));
        bench.use(anyOf({"brush", "line", "rectangle", "fill"}));
        const Point from = anyCell();
        bench.drag(from, anyCell(), kind == 0 ? Qt::LeftButton : Qt::RightButton);
        return;
    }
    bench.use("select");
    const Point robug = bench.now().robugs[below(bench.now().robugs.size())].at;
    bench.click(robug);
    switch (kind) {
    case 2: bench.use(anyOf({"type.green", "protected", "turn", "kill"})); break;
    case 3: bench.drag(robug, anyCell()); break;
    case 4:
        bench.editor.perform(Editor::Command::Copy);
        hover(bench.editor.canvas(), bench.editor.cellPosition(anyCell()));
        bench.editor.perform(Editor::Command::Paste);
        break;
    case 5:
        bench.use("resize");
        bench.type("width", QString::number(12 + below(8)));
        bench.acceptDialog();
        break;
    default:
        bench.use("step");
        if (below(4) == 0) bench.use("reset");
    }
}

TEST_CASE("the run bar steps, runs, pauses and resets, and watching is no edit") {
    FieldBench bench;
    CHECK_FALSE(action(&bench.editor, "playfield.reset")->isEnabled());
    bench.use("step");
    CHECK(bench.label("tick") == "1");
    CHECK(bench.label("population") == "3");
    CHECK(bench.robug(1).at == Point{3, 2});

    QTest::keyClick(bench.editor.findChild<QSlider*>("speed"), Qt::Key_End);
    CHECK(bench.document->transport().speed() == kFlatOut);
    bench.use("run");
    CHECK(eventually([&] { return bench.document->frame().ticksPerSecond > 0; }));
    CHECK(bench.label("ticksPerSecond").front().isDigit());
    bench.key(Qt::Key_Space);
    const std::uint64_t pausedAt = bench.now().tick;
    CHECK_FALSE(bench.document->frame().isRunning);
    CHECK_FALSE(bench.document->isModified());
    CHECK(parsePlayfield(bench.savedText(), "saved").tick == pausedAt);

    bench.use("reset");
    CHECK(bench.savedText() == fileText(smallPen()));
    bench.document->undo();
    CHECK(bench.now().tick == pausedAt);
}

TEST_CASE("a watched run has the digest of a plain run, at any speed") {
    const Playfield start = randomPlayfield(3, {.width = 30, .height = 20, .robugs = 80});
    FieldBench bench(start);
    const std::unique_ptr<Editor> twin = bench.editor.duplicate();
    twin->show();
    bench.editor.perform(Editor::Command::SelectAll);
    bench.use("track");
    World plain(start);
    for (const double speed : {15.0, 250.0, kFlatOut}) {
        bench.document->transport().setSpeed(speed);
        bench.use("run");
        REQUIRE(eventually([&] { return bench.document->playfield().tick > plain.tick() + 2; }));
        bench.use("run");
        while (plain.tick() < bench.now().tick) plain.step();
        CHECK(digest(bench.now()) == digest(plain.snapshot()));
    }
}

TEST_CASE("random edits of a playfield are all undone and redone, byte for byte") {
    const int seed = GENERATE(1, 2, 3);
    Dice dice(seed);
    FieldBench bench(randomPlayfield(seed, {.robugs = 40}));
    std::vector<std::string> saved{bench.savedText()};
    for (int i = 0; i < 40; ++i) {
        editPlayfieldAtRandom(bench, dice);
        if (bench.savedText() != saved.back()) saved.push_back(bench.savedText());
    }
    REQUIRE(saved.size() > 20);

    std::vector<std::string> undone{bench.savedText()};
    while (!bench.document->undoText().isEmpty()) {
        bench.document->undo();
        undone.push_back(bench.savedText());
    }
    CHECK(undone.back() == saved.front());
    CHECK_FALSE(bench.document->isModified());
    // Every state that was seen is met on the way back, in order.
    auto passed = undone.rbegin();
    for (const std::string& text : saved) passed = std::find(passed, undone.rend(), text);
    CHECK(passed != undone.rend());
    for (auto text = undone.rbegin() + 1; text != undone.rend(); ++text) {
        bench.document->redo();
        REQUIRE(bench.savedText() == *text);
    }
}

}  // namespace
}  // namespace robugs::test
