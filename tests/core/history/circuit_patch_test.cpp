#include "core/history/circuit_patch.h"

#include "core/files/files.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {

TEST_CASE("a patch turns any circuit into any other") {
    std::vector<Circuit> circuits(1);
    for (const auto& file : std::filesystem::directory_iterator(sourcePath("examples/robugs")))
        circuits.push_back(loadCircuit(file.path()));
    const Note a{{1, 1}, "a"};
    const Note b{{2, 2}, "b"};
    for (const std::vector<Note>& notes : {std::vector{a}, {a, a}, {a, b, a}, {b, a}})
        circuits.push_back({.notes = notes});
    for (const Circuit& from : circuits)
        for (const Circuit& to : circuits) REQUIRE(CircuitPatch(from, to).appliedTo(from) == to);
}

TEST_CASE("a patch is as small as the edit, even inside a chip") {
    Circuit large;
    for (int i = 0; i < 2000; ++i) {
        large.parts["n" + std::to_string(i)] = {.at = Point{i, 0}};
        large.notes.push_back({{i, 9}, "note"});
    }
    Circuit edited = large;
    edited.parts.at("n7").at = Point{7, 5};
    edited.parts.erase("n8");
    edited.notes.erase(edited.notes.begin() + 5);
    CHECK(CircuitPatch(large, edited).bytes() < 1000);

    const Circuit before{.chips = {{"large", std::make_shared<const Circuit>(large)}}};
    const Circuit after{.chips = {{"large", std::make_shared<const Circuit>(edited)}}};
    const CircuitPatch patch(before, after);
    CHECK(patch.bytes() < 1000);
    CHECK(patch.appliedTo(before) == after);
}

}  // namespace robugs::test
