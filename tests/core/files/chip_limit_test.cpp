#include <fmt/format.h>

#include "core/circuit/expanded_size.h"
#include "core/files/files.h"
#include "tests/support/catch.h"

namespace robugs::test {
namespace {

/// 40 chips of 49 chips of 50 parts: 99,960 parts inside the outer 40.
Circuit crowdOfChips() {
    const auto filled = [](int count, const Part& part) {
        Circuit circuit;
        for (int i = 0; i < count; ++i) circuit.parts[fmt::format("p{}", i)] = part;
        return circuit;
    };
    Circuit crowd = filled(40, {.kind = PartKind::Chip, .chip = "outer"});
    crowd.chips["outer"] = std::make_shared<const Circuit>(filled(49, {.kind = PartKind::Chip, .chip = "inner"}));
    crowd.chips["inner"] = std::make_shared<const Circuit>(filled(50, {}));
    return crowd;
}

Playfield fieldOfDesigns(const Circuit& circuit, int count) {
    Playfield playfield{.map = Map(4, 4)};
    const DesignPtr design = makeDesign(circuit);
    for (int i = 0; i < count; ++i) playfield.designs.push_back({fmt::format("d{}", i), design});
    return playfield;
}

}  // namespace

TEST_CASE("Parts inside chips are limited over a whole playfield, alike in saving and in opening", "[files]") {
    REQUIRE(partsInChips(crowdOfChips()) == 99'960);
    const auto withExtraChip = [](int parts) {
        Circuit chip;
        for (int i = 0; i < parts; ++i) chip.parts[fmt::format("p{}", i)] = {};
        Circuit holder{.parts = {{"chip", {.kind = PartKind::Chip, .chip = "extra"}}}};
        holder.chips["extra"] = std::make_shared<const Circuit>(std::move(chip));
        return makeDesign(std::move(holder));
    };
    Playfield playfield = fieldOfDesigns(crowdOfChips(), 20);
    playfield.designs.push_back({"last", withExtraChip(800)});
    const std::string atLimit = fileText(playfield);

    // The reader reports once for each design that it measures, and again before each that it expands.
    int reports = 0;
    const Progress stopAtExpansion = [&reports](double) { return ++reports <= 21; };
    CHECK_THROWS_AS(parsePlayfield(atLimit, "full.pf", stopAtExpansion), Cancelled);
    reports = 0;
    CHECK_THROWS_WITH(parsePlayfield(atLimit + "more = { kind = \"on\" }\n", "over.pf", stopAtExpansion),
                      containing("over.pf:") && containing("\"last\"") && containing("2,000,000"));

    playfield.designs.back().design = withExtraChip(801);
    CHECK_THROWS_WITH(fileText(playfield), containing("2,000,000") && containing("could not be opened again"));
}

TEST_CASE("Parts outside chips do not count towards a playfield's limit", "[files]") {
    Circuit plain{.parts = {{"a", {}}, {"b", {}}}};
    CHECK(partsInChips(plain) == 0);
    plain.chips = crowdOfChips().chips;
    CHECK(partsInChips(plain) == 0);
    CHECK(parsePlayfield(fileText(fieldOfDesigns(plain, 30)), "plain.pf").designs.size() == 30);
}

}  // namespace robugs::test
