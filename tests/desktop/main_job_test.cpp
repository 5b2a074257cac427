#include <QAbstractButton>
#include <QLabel>
#include <QTimer>
#include <algorithm>

#include "app/desktop/opening.h"
#include "app/desktop/recovery/session.h"
#include "core/files/disk.h"
#include "core/files/files.h"
#include "core/world/edits.h"
#include "playfields/robugs/robug_hand.h"
#include "playfields/transport.h"
#include "tests/desktop/desk.h"

namespace robugs::test {
namespace {

std::string partOfKind(const CircuitEditor& editor, PartKind kind) {
    for (const auto& [name, part] : editor.circuitDocument()->circuit().parts)
        if (part.kind == kind) return name;
    FAIL("the board has no " << info(kind).word);
    return {};
}

void wire(CircuitEditor& editor, PartKind from, PartKind to) {
    drag(editor.boardWidget(), editor.outputPosition(partOfKind(editor, from)),
         editor.inputPosition(partOfKind(editor, to)));
}

}  // namespace

TEST_CASE_METHOD(Desk, "A circuit says when its placed robugs are out of date, and one click updates them") {
    use("file.newRobug");
    CircuitEditor& workshop = board();
    const auto* status = workshop.findChild<QLabel*>("placed.status");
    auto* update = workshop.findChild<QAbstractButton*>("placed.update");
    const auto says = [&](const char* text) {
        return eventually([&] { return status->isVisible() && status->text() == text; });
    };
    putPart(workshop, PartKind::On, {4, 4});
    putPart(workshop, PartKind::Thruster, {14, 4});
    CHECK_FALSE(status->isVisible());
    useAction(&workshop, "circuit.place");
    letEventsPass();
    PlayfieldDocument& world = *field().playfieldDocument();
    click(field().canvas(), field().cellPosition({10, 10}));
    REQUIRE(says("1 placed robug has this circuit."));
    CHECK_FALSE(update->isVisible());

    wire(workshop, PartKind::On, PartKind::Thruster);
    REQUIRE(says("1 placed robug has the old circuit."));
    click(update, {8, 8});
    REQUIRE(says("1 placed robug has this circuit."));
    CHECK(world.playfield().designOf(world.playfield().robugs.front()).circuit() ==
          workshop.circuitDocument()->circuit());
    world.undo();
    CHECK(says("1 placed robug has the old circuit."));
}

TEST_CASE_METHOD(Desk, "A placed robug's board runs and steps its playfield, and says when the robug is gone") {
    use("file.newRobug");
    CircuitEditor& workshop = board();
    putPart(workshop, PartKind::On, {4, 4});
    useAction(&workshop, "circuit.place");
    letEventsPass();
    PlayfieldDocument& world = *field().playfieldDocument();
    click(field().canvas(), field().cellPosition({10, 10}));
    const auto* status = workshop.findChild<QLabel*>("placed.status");
    REQUIRE(eventually([&] { return status->isVisible(); }));
    reveal(workshop);
    type(Qt::Key_F6);
    world.settle();
    CHECK(world.playfield().tick == 1);
    type(Qt::Key_F5);
    CHECK(world.transport().isRunning());
    type(Qt::Key_Space);
    CHECK_FALSE(world.transport().isRunning());
    world.apply("Kill", [](World& edited) { killRobugs(edited, std::array<RobugId, 1>{1}); });
    CHECK(eventually([&] { return status->text() == "No placed robug is left. F4 runs it again."; }));
    putPart(workshop, PartKind::Thruster, {14, 4});
    type(Qt::Key_F4);
    CHECK(eventually([&] { return status->text() == "1 placed robug has this circuit."; }));
}

TEST_CASE_METHOD(Desk, "The main job: wire a robug, breed it, edit it live, save and reopen") {
    use("file.newPlayfield");
    PlayfieldEditor& pen = field();
    PlayfieldDocument& world = *pen.playfieldDocument();

    type(Qt::Key_N, Qt::ControlModifier);
    CircuitEditor& workshop = board();
    putPart(workshop, PartKind::On, {4, 4});
    putPart(workshop, PartKind::Thruster, {14, 4});
    wire(workshop, PartKind::On, PartKind::Thruster);
    useAction(&workshop, "circuit.place");
    letEventsPass();
    REQUIRE(sketch(*window) == "New robug | Pen");

    click(pen.canvas(), pen.cellPosition({10, 10}));
    useAction(&pen, "playfield.food");
    drag(pen.canvas(), pen.cellPosition({10, 8}), pen.cellPosition({10, 6}));
    world.settle();
    REQUIRE(world.playfield().robugs.size() == 1);
    REQUIRE(world.playfield().map.count(Cell::Food) == 3);

    useAction(&pen, "playfield.run");
    REQUIRE(eventually([&] { return world.playfield().robugs.size() == 4; }));
    // With no way to turn, the founder comes to rest at the north edge.
    REQUIRE(eventually([&] { return world.playfield().findRobug(1)->at == Point{10, 0}; }));

    useAction(&pen, "playfield.select");
    click(pen.canvas(), pen.cellPosition({10, 0}));
    useAction(&pen, "playfield.circuitry");
    letEventsPass();
    CircuitEditor& live = board();
    REQUIRE(&live == &workshop);
    putPart(live, PartKind::Bumper, {4, 10});
    putPart(live, PartKind::RotateRight, {14, 10});
    wire(live, PartKind::Bumper, PartKind::RotateRight);
    auto* update = live.findChild<QAbstractButton*>("placed.update");
    REQUIRE(eventually([&] { return update->isVisible(); }));
    click(update, {8, 8});
    REQUIRE(world.transport().isRunning());
    CHECK(eventually([&] { return world.playfield().findRobug(1)->at.x > 10; }));
    const Circuit dodger = live.circuitDocument()->circuit();
    for (const Robug& robug : world.playfield().robugs) CHECK(world.playfield().designOf(robug).circuit() == dodger);

    saveAs("dodger.rb");
    useAction(&pen, "playfield.run");
    world.settle();
    const std::uint64_t savedDigest = digest(world.playfield());
    prompts.fileToWrite = file("pen.pf");
    type(Qt::Key_S, Qt::ControlModifier);

    for (int tab = 0; tab < 2; ++tab) type(Qt::Key_W, Qt::ControlModifier);
    REQUIRE(panes().editors().isEmpty());
    CHECK(prompts.askedAbout.isEmpty());

    prompts.filesToOpen = QStringList{file("dodger.rb")};
    type(Qt::Key_O, Qt::ControlModifier);
    CHECK(board().circuitDocument()->circuit() == dodger);
    prompts.filesToOpen = QStringList{file("pen.pf")};
    type(Qt::Key_O, Qt::ControlModifier);
    CHECK(digest(field().playfieldDocument()->playfield()) == savedDigest);
    saveAs("again.pf");
    CHECK(readFile(folder / "again.pf") == readFile(folder / "pen.pf"));
    CHECK(prompts.errors.empty());
}

TEST_CASE_METHOD(Desk, "Update reaches only the playfields that received a drop, and a hidden circuit counts nothing") {
    use("file.newRobug");
    CircuitEditor& workshop = board();
    const auto* status = workshop.findChild<QLabel*>("placed.status");
    const auto* counting = status->parent()->findChild<QTimer*>();
    putPart(workshop, PartKind::On, {4, 4});
    putPart(workshop, PartKind::Thruster, {14, 4});
    const Circuit first = workshop.circuitDocument()->circuit();
    use("file.newPlayfield");
    PlayfieldDocument& bystander = *field().playfieldDocument();
    workbench.hand()->hold(makeDesign(first));
    workbench.hand()->drop(bystander, {3, 3});
    bystander.settle();
    use("file.newPlayfield");
    PlayfieldEditor& pen = field();
    PlayfieldDocument& world = *pen.playfieldDocument();
    panes().moveEditor(&pen, {nullptr, Side::Right});
    panes().bringToFront(&workshop);
    useAction(&workshop, "circuit.place");
    letEventsPass();
    CHECK_FALSE(counting->isActive());
    click(pen.canvas(), pen.cellPosition({10, 10}));
    wire(workshop, PartKind::On, PartKind::Thruster);
    REQUIRE(eventually([&] { return status->text() == "1 placed robug has the old circuit."; }));
    click(workshop.findChild<QAbstractButton*>("placed.update"), {8, 8});
    REQUIRE(eventually([&] { return status->text() == "1 placed robug has this circuit." && !counting->isActive(); }));
    bystander.settle();
    CHECK(bystander.playfield().designOf(bystander.playfield().robugs.at(0)).circuit() == first);

    use("file.newRobug");
    REQUIRE_FALSE(workshop.isVisible());
    world.undo();
    world.settle();
    CHECK_FALSE(counting->isActive());
    panes().bringToFront(&workshop);
    CHECK(eventually([&] { return status->text() == "1 placed robug has the old circuit."; }));
}

TEST_CASE_METHOD(Desk, "Update is still offered after a restart") {
    const SessionKeeper keeper(workbench);
    use("file.newRobug");
    CircuitEditor& workshop = board();
    putPart(workshop, PartKind::On, {4, 4});
    putPart(workshop, PartKind::Thruster, {14, 4});
    useAction(&workshop, "circuit.place");
    letEventsPass();
    click(field().canvas(), field().cellPosition({10, 10}));
    saveAs("pen.pf");
    wire(workshop, PartKind::On, PartKind::Thruster);
    saveAs("mite.rb");
    use("file.quit");

    Workbench next(prompts);
    std::vector<std::filesystem::path> files;
    SECTION("with the last session") {}
    SECTION("with the files named") {
        files = {folder / "mite.rb", folder / "pen.pf"};
    }
    MainWindow& first = openFirstWindow(next, files);
    const auto* status = first.findChild<QLabel*>("placed.status");
    REQUIRE(status != nullptr);
    reveal(*first.findChild<CircuitEditor*>());
    REQUIRE(eventually([&] { return status->text() == "1 placed robug has the old circuit."; }));
    click(first.findChild<QAbstractButton*>("placed.update"), {8, 8});
    CHECK(eventually([&] { return status->text() == "1 placed robug has this circuit."; }));
}

TEST_CASE_METHOD(Desk, "What the status bar says of the part in focus follows the wiring") {
    open("mite.rb", "robug = 1\n[parts]\ngo = {kind = 'on', at = [4, 4]}\nmotor = {kind = 'thruster', at = [14, 4]}\n");
    const auto says = [this](const char* words) { return window->findChild<QLabel*>("hint")->text().contains(words); };
    for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Return, Qt::Key_Return, Qt::Key_Return}) type(key);
    REQUIRE(says("Input from go."));
    type(Qt::Key_Z, Qt::ControlModifier);
    CHECK_FALSE(says("Input from go."));
    board().selectParts({"go"});
    type(Qt::Key_Tab);
    REQUIRE(says("Input not wired."));
    use("edit.redo");
    CHECK_FALSE(says("not wired"));
}

}  // namespace robugs::test
