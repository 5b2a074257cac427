#include "tests/playfields/field_bench.h"

namespace robugs::test {
namespace {

TEST_CASE("the pencil leaves no gaps, erases with the right button, and a stroke is one undo step") {
    FieldBench bench;
    bench.use("brush");
    QWidget* canvas = bench.editor.canvas();
    press(canvas, bench.editor.cellPosition({0, 0}));
    moveHeld(canvas, bench.editor.cellPosition({11, 0}));
    moveHeld(canvas, bench.editor.cellPosition({11, 7}));
    release(canvas, bench.editor.cellPosition({11, 7}));
    CHECK(bench.document->isModified());
    CHECK(bench.now().map.count(Cell::Wall) == 1 + 12 + 7);
    CHECK(bench.document->undoText() == "Draw Walls");

    bench.drag({3, 0}, {5, 0}, Qt::RightButton);
    CHECK(bench.now().map.count(Cell::Wall) == 17);
    bench.document->undo();
    bench.document->undo();
    CHECK(bench.now().map == smallPen().map);
    CHECK_FALSE(bench.document->isModified());
}

TEST_CASE("choosing food by its key takes up the pencil, which passes over robugs") {
    const FieldBench bench;
    bench.key(Qt::Key_F);
    bench.drag({0, 2}, {5, 2});
    CHECK(bench.now().map.count(Cell::Food) == 4);
    CHECK(bench.now().robugs.size() == 3);
}

TEST_CASE("lines and rectangles are drawn on release") {
    FieldBench bench;
    SECTION("a line") {
        bench.use("line");
        bench.drag({0, 3}, {3, 5});
        CHECK(bench.now().map.count(Cell::Wall) == 1 + 6);
    }
    SECTION("a level line") {
        bench.use("line");
        bench.drag({0, 3}, {3, 5}, Qt::LeftButton, Qt::ShiftModifier);
        CHECK(bench.now().map.count(Cell::Wall) == 1 + 4);
        CHECK(bench.now().map.at({3, 3}) == Cell::Wall);
    }
    SECTION("a rectangle, hollow, solid and erased") {
        bench.use("rectangle");
        bench.drag({4, 7}, {0, 4});
        CHECK(bench.now().map.count(Cell::Wall) == 1 + 14);
        bench.drag({0, 4}, {4, 7}, Qt::LeftButton, Qt::ShiftModifier);
        CHECK(bench.now().map.count(Cell::Wall) == 1 + 20);
        bench.drag({0, 3}, {8, 7}, Qt::RightButton);
        CHECK(bench.now().map.count(Cell::Wall) == 0);
    }
    SECTION("unless Escape comes first") {
        bench.use("rectangle");
        press(bench.editor.canvas(), bench.editor.cellPosition({0, 0}));
        moveHeld(bench.editor.canvas(), bench.editor.cellPosition({5, 5}));
        bench.key(Qt::Key_Escape);
        release(bench.editor.canvas(), bench.editor.cellPosition({5, 5}));
        CHECK(bench.now().map == smallPen().map);
    }
}

TEST_CASE("the fill tool fills what a rectangle encloses") {
    FieldBench bench;
    bench.use("rectangle");
    bench.drag({0, 4}, {4, 7});
    bench.use("fill");
    bench.use("food");
    bench.click({2, 5});
    CHECK(bench.now().map.count(Cell::Food) == 6);
    bench.click({0, 4}, Qt::RightButton);
    CHECK(bench.now().map.count(Cell::Wall) == 1);
}

}  // namespace
}  // namespace robugs::test
