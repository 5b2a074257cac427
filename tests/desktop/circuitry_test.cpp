#include <QAbstractButton>
#include <QLabel>
#include <QPointer>
#include <algorithm>

#include "app/desktop/live/live_circuit.h"
#include "circuits/understanding/circuit_bench.h"
#include "core/files/files.h"
#include "core/history/carried_robug.h"
#include "core/world/edits.h"
#include "playfields/transport.h"
#include "tests/desktop/desk.h"

namespace robugs::test {
namespace {

// Robug 1 spins on the spot beside a wall. So do its clones, 2 and 3. Robug 4 has its back to them all.
constexpr auto kSpinners = R"(playfield = 1
name = "Pen"
map = '''
#.......
........
........
........
'''
robugs = '''
1 0 north spinner social id=1
3 2 north spinner social id=2
5 2 north spinner social id=3
7 3 east rock social id=4
'''
[rules]
death = "converted"
[designs.spinner]
name = "Spinner"
[designs.spinner.parts]
nose = { kind = "bumper", facing = "left" }
go = { kind = "on" }
turn = { kind = "rotate_right", in = ["go"] }
[designs.rock.parts]
)";

struct LiveSpinner : Desk {
    LiveSpinner() {
        open("pen.pf", kSpinners);
        pen = &field();
        openCircuitryAt({1, 0});
        editor = &board();
        live = qobject_cast<LiveCircuit*>(editor->document().get());
        REQUIRE(live != nullptr);
    }

    void openCircuitryAt(Point cell) const {
        click(pen->canvas(), pen->cellPosition(cell));
        useAction(pen, "playfield.circuitry");
        letEventsPass();
    }

    PlayfieldDocument& world() const { return *pen->playfieldDocument(); }

    /// For each living robug, in order of id.
    std::vector<std::size_t> partCounts() const {
        world().settle();
        std::vector<std::size_t> counts;
        for (RobugId id = 1; id <= 4; ++id)
            if (const Robug* robug = world().playfield().findRobug(id))
                counts.push_back(world().playfield().designOf(*robug).circuit().parts.size());
        return counts;
    }

    void addPart() {
        Circuit circuit = live->circuit();
        const auto count = static_cast<int>(circuit.parts.size());
        circuit.parts["extra" + std::to_string(count)] = {.kind = PartKind::Not, .at = Point{8 * count, 30}};
        live->edit("Add", circuit);
    }

    void kill(RobugId id) const {
        world().apply("Kill", [id](World& target) { killRobugs(target, std::array{id}); });
        world().settle();
        letEventsPass();
    }

    void pressInBanner(const char* name) const {
        auto* button = editor->findChild<QAbstractButton*>(name);
        REQUIRE(button->isVisible());
        click(button, {8, button->height() / 2});
    }

    std::string banner() const { return editor->findChild<QLabel*>("live.status")->text().toStdString(); }

    PlayfieldEditor* pen;
    CircuitEditor* editor;
    LiveCircuit* live;
};

using Counts = std::vector<std::size_t>;

}  // namespace

TEST_CASE_METHOD(LiveSpinner, "Circuitry opens once beside its playfield, and looking changes nothing") {
    openCircuitryAt({1, 0});
    CHECK(sketch(*window) == "Spinner no. 1 | pen.pf");
    CHECK(panes().front() == editor);
    pressInBanner("live.species");
    world().settle();
    CHECK_FALSE(world().isModified());
    CHECK(live->undoText().isEmpty());
}

TEST_CASE_METHOD(LiveSpinner, "Live wires follow the robug's senses") {
    const auto litParts = [this] { return std::ranges::count(live->lit(), true); };
    CHECK(litParts() == 3);
    useAction(pen, "playfield.step");
    useAction(pen, "playfield.step");
    world().settle();
    CHECK(litParts() == 2);  // facing south, it has nothing on its left
    kill(1);
    CHECK(litParts() == 0);
}

TEST_CASE_METHOD(LiveSpinner, "Live edits reach one robug, or its whole species") {
    addPart();
    CHECK(partCounts() == Counts{4, 3, 3, 0});
    pressInBanner("live.species");
    CHECK(partCounts() == Counts{4, 4, 4, 0});
    addPart();
    CHECK(partCounts() == Counts{5, 5, 5, 0});
    use("edit.undo");
    CHECK(partCounts() == Counts{4, 4, 4, 0});
    pressInBanner("live.one");
    use("edit.undo");
    CHECK(partCounts() == Counts{3, 4, 4, 0});
}

TEST_CASE_METHOD(LiveSpinner, "Live edits do not wait for the world, and all arrive") {
    pressInBanner("live.species");
    addPart();
    addPart();
    CHECK(world().hasPendingEdits());
    CHECK(partCounts() == Counts{5, 5, 5, 0});
    CHECK(live->circuit().parts.size() == 5);
    CHECK(live->undoText() == "Add");
}

TEST_CASE_METHOD(LiveSpinner, "A species that is edited to equal another does not take it along") {
    const bool startsAlone = GENERATE(false, true);
    if (!startsAlone) pressInBanner("live.species");
    live->edit("Clear", world().playfield().designOf(*world().playfield().findRobug(4)).circuit());
    world().settle();
    pressInBanner("live.species");
    CHECK(partCounts() == Counts{0, 0, 0, 0});
    CHECK(live->kinCount() == 3);
    live->undo();
    CHECK(partCounts() == Counts{3, 3, 3, 0});
}

TEST_CASE_METHOD(LiveSpinner, "Edits to a dead robug survive the rewind that revives it") {
    const bool isWholeSpecies = GENERATE(false, true);
    pressInBanner(isWholeSpecies ? "live.species" : "live.one");
    world().transport().step();
    for (RobugId id = 1; id <= 3; ++id) kill(id);
    addPart();
    world().settle();
    const auto rewind = GENERATE(&Transport::stepBack, &Transport::reset);
    (world().transport().*rewind)();
    // Reset keeps what was done to a design.
    const bool isInWorld = isWholeSpecies && rewind == &Transport::reset;
    CHECK(partCounts() == (isInWorld ? Counts{4, 4, 4, 0} : Counts{3, 3, 3, 0}));
    CHECK(live->circuit().parts.size() == 4);
    CHECK(live->isModified() != isInWorld);
    addPart();
    CHECK(partCounts().front() == 5);
    CHECK_FALSE(live->isModified());
}

TEST_CASE_METHOD(LiveSpinner, "A playfield that is saved in the past does not close over its later edits") {
    world().transport().step();
    kill(4);
    world().transport().seek(0);
    world().settle();
    prompts.answers = {Prompts::Unsaved::Save};
    workbench.closeEditor(*pen);
    REQUIRE(panes().editors().size() == 2);
    CHECK(world().isModified());
    REQUIRE(prompts.errors.size() == 1);
    CHECK_THAT(prompts.errors.front(), containing("later ticks"));
}

TEST_CASE_METHOD(LiveSpinner, "A playfield whose robug was only picked up closes without a question") {
    doubleClick(pen->canvas(), pen->cellPosition({1, 0}));
    world().settle();
    workbench.closeEditor(*pen);
    CHECK(prompts.askedAbout.isEmpty());
    CHECK_THAT(banner(), containing("closed"));
}

TEST_CASE_METHOD(LiveSpinner, "A live circuit follows the playfield's undo and redo") {
    pressInBanner(GENERATE("live.one", "live.species"));
    addPart();
    world().settle();
    panes().bringToFront(pen);
    use("edit.undo");
    CHECK(partCounts() == Counts{3, 3, 3, 0});
    CHECK(live->circuit().parts.size() == 3);
    use("edit.redo");
    CHECK(partCounts().front() == 4);
    CHECK(live->circuit().parts.size() == 4);
}

TEST_CASE_METHOD(LiveSpinner, "A live circuit follows a conversion") {
    const DesignPtr turret =
        makeDesign({.name = "Turret", .parts = {{"go", {}}, {"gun", {.kind = PartKind::Gun, .inputs = {"go"}}}}});
    world().apply("Drop", [turret](World& target) { dropRobug(target, {{.at = {1, 1}}, turret}); });
    world().transport().step();
    world().settle();
    CHECK(live->circuit().parts.contains("gun"));
    CHECK(sketch(*window) == "Turret no. 1 | pen.pf");
    CHECK_FALSE(live->isModified());
}

TEST_CASE_METHOD(LiveSpinner, "A live circuit outlives its robug") {
    SECTION("and can follow another, which inherits edits that no robug has") {
        addPart();
        CHECK_FALSE(live->isModified());
        kill(1);
        CHECK_THAT(banner(), containing("has died"));
        CHECK(live->isModified());
        pressInBanner("live.follow");
        CHECK(live->robug() == 2);
        CHECK(pen->selection() == std::vector<RobugId>{2});
        CHECK(action(pen, "playfield.track")->isChecked());
        CHECK(partCounts() == Counts{4, 3, 0});
        CHECK_FALSE(live->isModified());
    }
    SECTION("and still edits its species") {
        kill(1);
        addPart();
        CHECK(partCounts() == Counts{3, 3, 0});
        CHECK(live->isModified());
        pressInBanner("live.species");
        CHECK(partCounts() == Counts{4, 4, 0});
        CHECK_FALSE(live->isModified());
        world().undo();
        world().settle();
        CHECK(live->circuit().parts.size() == 3);
    }
    SECTION("but offers nobody to follow when the species is extinct") {
        for (RobugId id = 1; id <= 3; ++id) kill(id);
        CHECK_FALSE(editor->findChild<QWidget*>("live.follow")->isVisible());
    }
}

TEST_CASE_METHOD(LiveSpinner, "A robug that is picked up is not taken for dead") {
    doubleClick(pen->canvas(), pen->cellPosition({1, 0}));
    world().settle();
    letEventsPass();
    CHECK_THAT(banner(), containing("picked up"));
    addPart();
    CHECK(partCounts() == Counts{4, 3, 3, 0});
}

TEST_CASE_METHOD(LiveSpinner, "A live circuit outlives its playfield, and asks only about edits that would be lost") {
    addPart();
    const bool saved = GENERATE(true, false);
    prompts.answers = {saved ? Prompts::Unsaved::Save : Prompts::Unsaved::Discard};
    workbench.closeEditor(*pen);
    CHECK_THAT(banner(), containing("closed"));
    CHECK(live->isModified() == !saved);
    addPart();
    CHECK(live->isModified());
    saveAs("spinner.rb");
    CHECK(loadCircuit(folder / "spinner.rb").parts.size() == 5);
    CHECK_FALSE(live->isModified());
}

TEST_CASE_METHOD(LiveSpinner, "A window closes with a playfield and its live circuit behind one row of tabs") {
    auto moved = panes().take(editor);
    panes().add(std::move(moved), {.pane = panes().paneOf(pen)});
    REQUIRE(panes().panes().size() == 1);
    const QPointer<QObject> circuit = live;
    REQUIRE(window->close());
    letEventsPass();
    CHECK(circuit == nullptr);
}

TEST_CASE_METHOD(LiveSpinner, "The keys that run a playfield work in a live circuit") {
    REQUIRE(editor->isAncestorOf(QApplication::focusWidget()));
    type(Qt::Key_F6);
    world().settle();
    CHECK(world().playfield().tick == 1);
    type(Qt::Key_F5, Qt::ShiftModifier);
    world().settle();
    CHECK(world().playfield().tick == 0);
    type(Qt::Key_F5);
    CHECK(world().transport().isRunning());
    type(Qt::Key_Space);
    CHECK_FALSE(world().transport().isRunning());
}

TEST_CASE_METHOD(LiveSpinner, "On the bench, a live circuit's keys run the bench") {
    live->setOnBench(true);
    type(Qt::Key_F6);
    world().settle();
    CHECK(live->bench()->now().tick() == 1);
    CHECK(world().playfield().tick == 0);
    type(Qt::Key_Space);
    CHECK(live->bench()->isRunning());
    CHECK_FALSE(world().transport().isRunning());
    type(Qt::Key_Space);
    CHECK_FALSE(live->bench()->isRunning());
    live->setOnBench(false);
    type(Qt::Key_F6);
    world().settle();
    CHECK(world().playfield().tick == 1);
}

}  // namespace robugs::test
