#include "core/files/files.h"
#include "tests/playfields/field_bench.h"

namespace robugs::test {
namespace {

TEST_CASE("a double click picks a robug up, the right button turns it and the left drops it") {
    const FieldBench bench;
    bench.doubleClick({2, 2});
    REQUIRE(bench.hand->carried() != nullptr);
    CHECK(bench.now().findRobug(1) == nullptr);
    bench.click({0, 0}, Qt::RightButton);
    for (const Point taken : {Point{6, 6}, Point{4, 2}, Point{-1, 0}}) bench.click(taken);
    REQUIRE(bench.hand->carried() != nullptr);
    bench.click({7, 7});
    CHECK(bench.hand->carried() == nullptr);
    CHECK(bench.robug(1).at == Point{7, 7});
    CHECK(bench.robug(1).heading == Heading::South);
    bench.document->undo();
    CHECK(bench.savedText() == fileText(smallPen()));
}

TEST_CASE("a double click that drops a robug picks none up") {
    const FieldBench bench;
    bench.doubleClick({2, 2});
    bench.doubleClick({7, 7});
    CHECK(bench.hand->carried() == nullptr);
    CHECK(bench.robug(1).at == Point{7, 7});
}

TEST_CASE("a robug can be dragged, and goes back if there is no room") {
    const FieldBench bench;
    bench.drag({2, 2}, {6, 6});
    CHECK(bench.robug(1).at == Point{2, 2});
    bench.drag({2, 2}, {5, 6});
    CHECK(bench.robug(1).at == Point{5, 6});
    CHECK(bench.editor.selection() == std::vector<RobugId>{1});
}

TEST_CASE("a robug that was picked up is never lost") {
    FieldBench bench;
    bench.doubleClick({9, 5});
    bench.click({0, 0}, Qt::RightButton);
    CHECK(bench.savedText() == fileText(smallPen()));
    REQUIRE(bench.hand->carried() != nullptr);

    SECTION("to Escape") {
        bench.key(Qt::Key_Escape);
    }
    SECTION("to a save or a dialog") {
        bench.editor.cancelGesture();
    }
    SECTION("to undo") {
        bench.document->undo();
    }
    SECTION("to another tool") {
        bench.use("line");
    }
    SECTION("to a view that closes") {
        bench.editor.duplicate().reset();
    }
    SECTION("to a reset of a run that began meanwhile") {
        bench.use("step");
        bench.use("reset");
    }
    CHECK(bench.hand->carried() == nullptr);
    CHECK(bench.savedText() == fileText(smallPen()));
    CHECK_FALSE(bench.document->isModified());
}

TEST_CASE("a robug is carried to another playfield with its type and design") {
    const FieldBench from;
    Playfield empty;
    empty.map = Map(5, 5);
    const FieldBench onto(empty, from.hand);
    from.doubleClick({9, 5});
    onto.click({1, 1});
    CHECK(from.now().robugs.size() == 2);
    CHECK(onto.robug(1).type == RobugType::Red);
    CHECK(onto.now().designOf(onto.robug(1)).circuit().parts.contains("nose"));
}

TEST_CASE("with Replicate on, each click drops a clone, and Escape puts the robug back") {
    FieldBench bench;
    bench.use("replicate");
    bench.doubleClick({9, 5});
    for (int x = 0; x < 3; ++x) bench.click({x, 0});
    bench.key(Qt::Key_Escape);
    CHECK(bench.now().robugs.size() == 6);
    CHECK(bench.robug(3).at == Point{9, 5});
    CHECK(bench.robug(6).type == RobugType::Red);
}

TEST_CASE("a placed robug is social unless that is changed in the hand") {
    FieldBench bench;
    const DesignPtr design = smallPen().designs.front().design;
    bench.hand->hold(design);
    bench.click({0, 0});
    bench.hand->hold(design);
    bench.use("type.yellow");
    bench.click({1, 0});
    CHECK(bench.robug(4).type == RobugType::Social);
    CHECK(bench.robug(5).type == RobugType::Yellow);
}

}  // namespace
}  // namespace robugs::test
