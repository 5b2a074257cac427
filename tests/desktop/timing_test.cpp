#include "app/desktop/live/live_circuit.h"
#include "core/board/board.h"
#include "core/history/pacer.h"
#include "core/world/world.h"
#include "playfields/panels/timeline_track.h"
#include "playfields/transport.h"
#include "tests/desktop/desk.h"
#include "ui/timing_diagram.h"

namespace robugs::test {
namespace {

// The robug stands before the wall from tick 9 on, and its toggle flips on every tick.
constexpr auto kBlinkingWalker = R"(playfield = 1
map = '''
..........#
...........
'''
robugs = '''
0 0 east walker social id=1
'''
[designs.walker.parts]
nose = { kind = "bumper", label = "Nose" }
go = { kind = "on" }
blink = { kind = "toggle", in = ["go"] }
legs = { kind = "thruster", in = ["go"] }
)";

struct WatchedWalker : Desk {
    WatchedWalker() {
        open("walker.pf", kBlinkingWalker);
        pen = &field();
        click(pen->canvas(), pen->cellPosition({0, 0}));
        useAction(pen, "playfield.circuitry");
        letEventsPass();
        editor = &board();
        diagram = editor->findChild<TimingDiagram*>("live.timing");
        REQUIRE(diagram != nullptr);
    }

    PlayfieldDocument& world() const { return *pen->playfieldDocument(); }

    void choose(std::string_view part, const QString& actionId) const {
        click(editor->boardWidget(), editor->partPosition(part));
        useAction(editor, actionId);
        letEventsPass();
    }

    std::string wave(std::size_t row, std::uint64_t ticks) const {
        std::string text;
        for (std::uint64_t tick = 0; tick < ticks; ++tick) {
            const std::optional<bool> bit = diagram->bitAt(row, tick);
            text += !bit ? '?' : *bit ? '1' : '0';
        }
        return text;
    }

    bool isLit(std::string_view part) const {
        const CircuitDocument& circuit = *editor->circuitDocument();
        return circuit.lit().at(circuit.board()->find(part).value());
    }

    PlayfieldEditor* pen;
    CircuitEditor* editor;
    TimingDiagram* diagram;
};

TEST_CASE("the timing diagram shows ticks from before its wires were chosen, and shares the cursor") {
    WatchedWalker desk;
    for (int i = 0; i < 11; ++i) desk.world().transport().step();
    desk.world().settle();
    CHECK_FALSE(desk.diagram->isVisible());
    desk.choose("nose", "live.watch");
    desk.choose("blink", "live.watch");
    REQUIRE(desk.diagram->rows().size() == 2);
    CHECK_FALSE(desk.world().isModified());
    CHECK(desk.diagram->rows()[0].name == "Nose");
    REQUIRE(eventually([&] { return desk.diagram->bitAt(1, 0).has_value(); }));
    CHECK(desk.wave(0, 13) == "000000000111?");
    CHECK(desk.wave(1, 13) == "010101010101?");
    CHECK(desk.diagram->cursorTick() == 11);
    CHECK(desk.isLit("nose"));

    click(desk.diagram, desk.diagram->tickPosition(4));
    desk.world().settle();
    CHECK(desk.world().playfield().findRobug(1)->at == Point{4, 0});
    CHECK(desk.diagram->cursorTick() == 4);
    CHECK_FALSE(desk.isLit("nose"));

    desk.world().apply("Draw", [](World& world) { world.setCell({5, 0}, Cell::Wall); });
    CHECK(eventually([&] { return desk.wave(0, 7) == "00001??"; }));
}

TEST_CASE("a flat-out run pauses when a chosen wire goes true, and says so") {
    WatchedWalker desk;
    desk.choose("nose", "live.pauseWhenTrue");
    desk.world().transport().setSpeed(kFlatOut);
    useAction(desk.pen, "playfield.run");
    REQUIRE(eventually([&] { return !desk.world().transport().isRunning(); }));
    CHECK(desk.world().playfield().tick == 9);
    CHECK(desk.isLit("nose"));
    CHECK(desk.pen->findChild<TimelineTrack*>()->news() == u"Paused: “Nose” went true in robug no. 1");

    useAction(desk.editor, "live.unwatch");
    useAction(desk.pen, "playfield.oldest");
    useAction(desk.pen, "playfield.run");
    CHECK(eventually([&] { return desk.world().playfield().tick > 100; }));
}

}  // namespace
}  // namespace robugs::test
