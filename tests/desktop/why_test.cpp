#include <QLabel>

#include "playfields/field_overlays.h"
#include "tests/desktop/desk.h"

namespace robugs::test {

TEST_CASE("clicking an effector of a live robug says why, lights its cells and follows the ticks") {
    Desk desk;
    desk.open("hall.pf", R"(playfield = 1
map = '''
..#.
....
'''
robugs = '''
0 0 east dodger social id=1
'''
[designs.dodger.parts]
nose = { kind = "bumper" }
go = { kind = "on" }
turn = { kind = "rotate_right", in = ["nose"] }
motor = { kind = "thruster", in = ["go"] }
)");
    PlayfieldEditor& hall = desk.field();
    PlayfieldDocument& world = *hall.playfieldDocument();
    click(hall.canvas(), hall.cellPosition({0, 0}));
    useAction(&hall, "playfield.circuitry");
    letEventsPass();
    CircuitEditor& editor = desk.board();
    const auto sentence = [&] { return editor.findChild<QLabel*>("circuit.why")->text().toStdString(); };

    click(editor.boardWidget(), editor.partPosition("turn"));
    CHECK(sentence() == "Will not turn right because the front bumper touches nothing.");
    CHECK(world.overlays().highlightedCells() == std::vector<Point>{{1, 0}});
    useAction(&hall, "playfield.step");
    world.settle();
    CHECK(sentence() == "Will turn right because the front bumper touches a wall.");
    CHECK(world.overlays().highlightedCells() == std::vector<Point>{{2, 0}});

    SECTION("the bench takes over from the playfield, and hands back") {
        useAction(&editor, "circuit.bench");
        CHECK(sentence() == "Will not turn right because the front bumper is off.");
        CHECK(world.overlays().highlightedCells().empty());
        useAction(&editor, "circuit.bench");
        CHECK(sentence() == "Will turn right because the front bumper touches a wall.");
    }
    SECTION("asking does not pick the effector up, so the next click ends it and moves nothing") {
        click(editor.boardWidget(), {5, 5});
        CHECK(editor.document()->undoText().isEmpty());
        CHECK(world.overlays().highlightedCells().empty());
    }
    SECTION("closing the circuit puts the cells out") {
        desk.panes().bringToFront(&editor);
        desk.use("file.close");
        letEventsPass();
        CHECK(world.overlays().highlightedCells().empty());
    }
}

}  // namespace robugs::test
