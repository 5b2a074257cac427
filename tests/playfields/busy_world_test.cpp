// The window answers while the world's thread is held up, as it is by a huge world. Whatever waits for it hangs here.

#include <future>

#include "core/world/edits.h"
#include "tests/playfields/field_bench.h"

namespace robugs::test {
namespace {

/// Keeps the world's thread in an edit until `release`, after which it does `then`.
class HeldUp {
public:
    explicit HeldUp(PlayfieldDocument& document, const Edit& then = [](World& /*world*/) {}) {
        document.apply("Wait", [gate = gate_.get_future().share(), then](World& world) {
            gate.wait();
            then(world);
        });
    }
    void release() { gate_.set_value(); }

private:
    std::promise<void> gate_;
};

TEST_CASE("a stroke shows before the world has taken it") {
    const FieldBench bench;
    const auto pixel = [&] { return bench.editor.canvas()->grab().toImage().pixel(bench.editor.cellPosition({3, 0})); };
    const QRgb ground = pixel();
    HeldUp busy(*bench.document);
    bench.key(Qt::Key_P);
    bench.drag({0, 0}, {9, 0});
    CHECK(bench.document->playfield().map.at({3, 0}) == Cell::Empty);
    CHECK(pixel() != ground);
    busy.release();
    bench.document->undo();
    bench.document->settle();
    CHECK(pixel() == ground);
}

TEST_CASE("a robug is carried while the world is busy") {
    const FieldBench bench;
    Edit meanwhile;
    std::optional<Point> expected = Point{7, 7};
    SECTION("and lands beside a cell that was walled meanwhile") {
        meanwhile = [](World& world) { world.setCell({7, 7}, Cell::Wall); };
        expected = {6, 7};
    }
    SECTION("and stays dead if it died meanwhile") {
        meanwhile = [](World& world) { killRobugs(world, std::vector<RobugId>{1}); };
        expected.reset();
    }
    SECTION("and keeps what happened to it meanwhile") {
        meanwhile = [](World& world) { setProtected(world, std::vector<RobugId>{1}, true); };
    }
    HeldUp busy(*bench.document, meanwhile);
    bench.doubleClick({2, 2});
    CHECK(bench.hand->carried() != nullptr);
    bench.click({7, 7});
    CHECK(bench.hand->carried() == nullptr);
    busy.release();
    const Robug* robug = bench.now().findRobug(1);
    REQUIRE((robug != nullptr) == expected.has_value());
    if (robug == nullptr) return;
    CHECK(robug->at == expected);
    CHECK(robug->isProtected == (expected == Point{7, 7}));
}

TEST_CASE("pasting and the options do not wait for a busy world") {
    FieldBench bench;
    HeldUp busy(*bench.document);
    bench.drag({0, 0}, {5, 3});
    bench.editor.perform(Editor::Command::Copy);
    hover(bench.editor.canvas(), bench.editor.cellPosition({2, 5}));
    bench.editor.perform(Editor::Command::Paste);
    bench.key(Qt::Key_O);
    CHECK(bench.control<QWidget>("radar_range")->property("value") == 16);
    busy.release();
    CHECK(bench.now().robugs.size() == 5);
    CHECK(bench.editor.selection() == std::vector<RobugId>{4, 5});
}

TEST_CASE("a larger brush draws a wider stroke") {
    const FieldBench bench;
    bench.key(Qt::Key_P);
    bench.key(Qt::Key_Period);
    bench.drag({1, 5}, {3, 5});
    CHECK(bench.now().map.count(Cell::Wall) == 1 + 5 * 3);
}

}  // namespace
}  // namespace robugs::test
