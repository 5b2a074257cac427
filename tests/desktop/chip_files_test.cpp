#include "core/circuit/chips.h"
#include "core/files/disk.h"
#include "core/files/files.h"
#include "tests/desktop/desk.h"

namespace robugs::test {

TEST_CASE_METHOD(Desk, "A chip is saved as a file of its own, and added to another robug from there") {
    open("reverser.rb", readFile(sourcePath("examples/robugs/reverser.rb")));
    letEventsPass();
    doubleClick(board().boardWidget(), board().partPosition("retreat"));
    prompts.fileToWrite = file("timer.rb");
    useAction(&board(), "chip.save");
    const Circuit saved = loadCircuit(folder / "timer.rb");
    CHECK(pinoutOf(saved).outputs == std::vector<std::string>{"busy", "done"});
    CHECK_FALSE(board().document()->isModified());

    open("new.rb", "robug = 1\n");
    prompts.filesToOpen = {file("timer.rb")};
    useAction(&board(), "chip.file");
    click(board().boardWidget(), board().placePosition({8, 8}));
    CHECK(chipAsCircuit(board().circuitDocument()->circuit(), "timer") == saved);

    prompts.filesToOpen = {QString::fromStdString(sourcePath("tests/formats/v1/rich.pf").string())};
    useAction(&board(), "chip.file");
    CHECK(prompts.errors.size() == 1);
    CHECK(board().circuitDocument()->circuit().parts.size() == 1);
}

TEST_CASE_METHOD(Desk, "A BLIF file is added as a chip, and a map is refused") {
    saveFile(folder / "both.blif", ".inputs a b\n.outputs y\n.names a b y\n11 1\n");
    saveFile(folder / "yard.map", "type octile\nheight 2\nwidth 2\nmap\n..\n..\n");
    open("new.rb", "robug = 1\n");
    prompts.filesToOpen = {file("both.blif")};
    useAction(&board(), "chip.file");
    click(board().boardWidget(), board().placePosition({8, 8}));
    const Circuit& circuit = board().circuitDocument()->circuit();
    REQUIRE(circuit.chips.size() == 1);
    CHECK(pinoutOf(*circuit.chips.begin()->second).inputs == std::vector<std::string>{"a", "b"});

    prompts.filesToOpen = {file("yard.map")};
    useAction(&board(), "chip.file");
    REQUIRE(prompts.errors.size() == 1);
    CHECK_THAT(prompts.errors[0], containing("this is a playfield"));
}

}  // namespace robugs::test
