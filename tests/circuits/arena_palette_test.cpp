#include "circuits/palette/part_choices.h"
#include "tests/circuits/bench.h"

namespace robugs::test {
namespace {

bool isInPalette(const CircuitEditor& editor, PartKind kind) {
    return !editor.palettePosition(kind).isNull();
}

}  // namespace

TEST_CASE_METHOD(
    Bench, "the parts for life and the arena are folded away until they are asked for, and then each can be put down") {
    for (const PartInfo& kind : allParts())
        CHECK(isInPalette(editor, kind.kind) != (isArenaPart(kind.kind) || isLifePart(kind.kind)));
    for (const PartInfo& kind : allParts()) {
        if (!isArenaPart(kind.kind) && !isLifePart(kind.kind)) continue;
        pickUp(kind.kind);
        click(board, at(6, 15));
        CHECK(std::ranges::count(document->circuit().parts, kind.kind,
                                 [](const auto& entry) { return entry.second.kind; }) == 1);
        document->undo();
        CHECK(partsMatching(QString::fromStdString(std::string(kind.word))).at(0).part.kind == kind.kind);
    }
}

TEST_CASE_METHOD(Bench, "the arena's group opens for a circuit's first such part, and stays as the user leaves it") {
    Circuit circuit = document->circuit();
    circuit.parts.at("nose").kind = PartKind::HitSensor;
    document->edit("Change", circuit);
    CHECK(isInPalette(editor, PartKind::Hurt));
    CHECK(isInPalette(CircuitEditor(document), PartKind::Hurt));

    click(editor.findChild<QWidget*>("circuit.palette.arena"), {20, 8});
    circuit.parts.at("nose").kind = PartKind::Compass;
    document->edit("Change", circuit);
    CHECK_FALSE(isInPalette(editor, PartKind::Hurt));
}

}  // namespace robugs::test
