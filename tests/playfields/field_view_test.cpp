#include <QScrollBar>
#include <QSignalSpy>
#include <QTest>

#include "playfields/render/minimap.h"
#include "playfields/transport.h"
#include "tests/playfields/field_bench.h"

namespace robugs::test {
namespace {

int shownCellWidth(const PlayfieldEditor& editor) {
    return editor.cellPosition({1, 0}).x() - editor.cellPosition({0, 0}).x();
}

bool isInMiddleOfView(const PlayfieldEditor& editor, Point cell) {
    return (editor.cellPosition(cell) - editor.canvas()->rect().center()).manhattanLength() <= 2;
}

TEST_CASE("a playfield opens fitted, in an editor that needs no more than 480 pixels") {
    const FieldBench bench;
    CHECK(bench.editor.minimumSizeHint().width() <= 480);
    CHECK(bench.editor.canvas()->rect().contains(
        QRect(bench.editor.cellPosition({0, 0}), bench.editor.cellPosition({11, 7}))));
    CHECK(shownCellWidth(bench.editor) > 30);
    CHECK_FALSE(bench.editor.findChild<Minimap*>()->isVisible());
}

TEST_CASE("the wheel zooms about the pointer, and a minimap appears") {
    FieldBench bench;
    const int before = shownCellWidth(bench.editor);
    const QPoint pointer = bench.editor.cellPosition({9, 5});
    turnWheel(bench.editor.canvas(), pointer, 360);
    CHECK(shownCellWidth(bench.editor) > before * 3 / 2);
    CHECK((bench.editor.cellPosition({9, 5}) - pointer).manhattanLength() <= 2);
    auto* minimap = bench.editor.findChild<Minimap*>();
    REQUIRE(minimap->isVisible());
    click(minimap, {minimap->width() / 8, minimap->height() / 8});
    CHECK(bench.editor.canvas()->rect().contains(bench.editor.cellPosition({0, 0})));
    bench.use("fit");
    CHECK(shownCellWidth(bench.editor) == before);
}

TEST_CASE("panning moves the picture and draws nothing") {
    FieldBench bench;
    bench.use("brush");
    bench.editor.perform(Editor::Command::ZoomIn);
    QWidget* canvas = bench.editor.canvas();
    const QPoint before = bench.editor.cellPosition({5, 5});
    SECTION("with the middle button") {
        drag(canvas, {100, 100}, {130, 80}, Qt::MiddleButton);
        CHECK(bench.editor.cellPosition({5, 5}) == before + QPoint(30, -20));
    }
    SECTION("with Space") {
        QTest::keyPress(canvas, Qt::Key_Space);
        drag(canvas, {100, 100}, {130, 80});
        QTest::keyRelease(canvas, Qt::Key_Space);
        CHECK(bench.editor.cellPosition({5, 5}) == before + QPoint(30, -20));
    }
    SECTION("with a scroll bar") {
        auto* bar = canvas->findChild<QScrollBar*>();
        REQUIRE(bar->isVisible());
        click(bar, {bar->width() - 4, bar->height() / 2});
        CHECK(bench.editor.cellPosition({5, 5}).x() < before.x());
    }
    CHECK_FALSE(bench.document->transport().isRunning());
    CHECK_FALSE(bench.document->isModified());
}

TEST_CASE("each view of a world has its own zoom and tracked robug") {
    FieldBench bench;
    const QSignalSpy requests(&bench.editor, &PlayfieldEditor::duplicateRequested);
    bench.use("duplicate");
    CHECK(requests.size() == 1);
    const std::unique_ptr<Editor> other = bench.editor.duplicate();
    const auto& twin = dynamic_cast<const PlayfieldEditor&>(*other);
    other->show();
    const QPoint cornerInTwin = twin.cellPosition({0, 0});

    bench.editor.perform(Editor::Command::ZoomIn);
    bench.click({4, 2});
    bench.use("track");
    bench.use("step");
    CHECK(eventually([&] { return isInMiddleOfView(bench.editor, {5, 2}); }));
    CHECK(twin.cellPosition({0, 0}) == cornerInTwin);
    CHECK(twin.playfieldDocument()->playfield().tick == 1);

    SECTION("until Track Off") {
        bench.use("trackOff");
    }
    SECTION("until it dies") {
        bench.use("kill");
    }
    bench.use("step");
    CHECK(bench.now().tick == 2);
    CHECK(isInMiddleOfView(bench.editor, {5, 2}));
    CHECK_FALSE(action(&bench.editor, "playfield.trackOff")->isEnabled());
}

}  // namespace
}  // namespace robugs::test
