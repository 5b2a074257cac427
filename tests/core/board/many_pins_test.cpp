#include "core/board/board.h"
#include "core/board/layout.h"
#include "tests/support/catch.h"

namespace robugs::test {
namespace {

enum class PinsFed : std::uint8_t { ByOnePart, ByChip, PastAColumn };

/// Two chips side by side, each with so many inputs.
Circuit withManyPins(int pins, PinsFed fed) {
    Circuit chip;
    Part user{.kind = PartKind::Chip, .chip = "wide"};
    for (int pin = 0; pin < pins; ++pin) {
        const std::string number = std::to_string(pin);
        chip.parts["i" + number] = {.kind = PartKind::Input, .pin = pin};
        chip.parts["o" + number] = {.kind = PartKind::Output, .inputs = {"i" + number}, .pin = pin};
        user.inputs.push_back(fed == PinsFed::ByOnePart ? "on" : "first.o" + std::to_string(pins - 1 - pin));
    }
    Circuit circuit{.chips = {{"wide", std::make_shared<const Circuit>(std::move(chip))}}};
    circuit.parts["on"] = {.kind = PartKind::On};
    if (fed != PinsFed::ByOnePart) circuit.parts["first"] = {.kind = PartKind::Chip, .chip = "wide"};
    if (fed == PinsFed::PastAColumn) {
        circuit.parts["between"] = {.kind = PartKind::Not, .inputs = {"first.o0"}};
        user.inputs.front() = "between";
    }
    circuit.parts["upper"] = circuit.parts["lower"] = user;
    return circuit;
}

}  // namespace

TEST_CASE("the work of laying out chips grows in step with their pins") {
    const PinsFed fed = GENERATE(PinsFed::ByOnePart, PinsFed::ByChip, PinsFed::PastAColumn);
    const auto pollsFor = [fed](int pins) {
        Circuit circuit = withManyPins(pins, fed);
        int polls = 0;
        layOut(circuit, [&polls] { ++polls; });
        return polls;
    };
    const int few = pollsFor(1000);
    CHECK(few > 0);
    CHECK(pollsFor(4000) <= 6 * few);
}

TEST_CASE("laying out and routing can both be cancelled") {
    const Poll cancel = [] { throw Cancelled(); };
    Circuit circuit = withManyPins(400, PinsFed::ByChip);
    CHECK_THROWS_AS(tidy(circuit, cancel), Cancelled);
    layOut(circuit);
    CHECK_THROWS_AS(Board(circuit, cancel), Cancelled);
}

}  // namespace robugs::test
