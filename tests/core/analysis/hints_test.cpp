#include "core/analysis/hints.h"

#include "core/files/files.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {
namespace {

using HintedParts = std::vector<std::string>;

HintedParts hintedAt(HintKind kind, const std::string& parts) {
    HintedParts hinted;
    for (const Hint& hint : findHints(parseCircuit("robug = 1\n[parts]\nnose = {kind='bumper'}\n" + parts, "hints")))
        if (hint.kind == kind) hinted.insert(hinted.end(), hint.parts.begin(), hint.parts.end());
    return hinted;
}

}  // namespace

TEST_CASE("hints find unwired inputs and gates that reach nothing") {
    const std::string parts =
        "half = {kind='or', in=['nose']}\nlate = {kind='delay', in=['half']}\npin = {kind='output', in=['late']}\n"
        "a = {kind='not', in=['nose']}\nb = {kind='toggle', in=['a']}\ngun = {kind='gun'}";
    CHECK(hintedAt(HintKind::UnwiredInput, parts) == HintedParts{"gun", "half"});
    CHECK(hintedAt(HintKind::ReachesNothing, parts) == HintedParts{"a", "b"});
}

TEST_CASE("thrusters get a hint only if they always cancel") {
    const auto against = [](const std::string& twin) {
        return hintedAt(HintKind::ThrustersCancel,
                        "f = {kind='thruster', in=['nose']}\n"
                        "b = {kind='thruster', facing='back', in=['twin']}\ntwin = " +
                            twin);
    };
    CHECK(against("{kind='bumper'}") == HintedParts{"b", "f"});
    CHECK(against("{kind='and', in=['nose','nose']}") == HintedParts{"b", "f"});
    CHECK(against("{kind='bumper', facing='left'}").empty());
    CHECK(against("{kind='delay', in=['nose']}").empty());
    CHECK(against("{kind='on'}").empty());
}

TEST_CASE("a loop gets a hint only if it keeps changing") {
    CHECK(hintedAt(HintKind::RestlessLoop, "a = {kind='not', in=['a']}").empty());
    CHECK(hintedAt(HintKind::RestlessLoop, "a = {kind='xor', in=['a','nose']}") == HintedParts{"a"});
    CHECK(hintedAt(HintKind::RestlessLoop, "a = {kind='nand', in=['nose','b']}\nb = {kind='or', in=['a']}") ==
          HintedParts{"a", "b"});
    CHECK(hintedAt(HintKind::RestlessLoop, "a = {kind='or', in=['nose','a']}").empty());
}

TEST_CASE("the examples get no hints") {
    const auto check = [](const Circuit& circuit) {
        for (const Hint& hint : findHints(circuit)) FAIL_CHECK(circuit.name << ": " << hint.text);
    };
    const auto robugs = sourceFiles("examples/robugs", ".rb");
    REQUIRE(!robugs.empty());
    for (const auto& file : sourceFiles("examples/chips", ".rb")) check(loadCircuit(file));
    for (const auto& file : robugs) check(loadCircuit(file));
    for (const auto& file : sourceFiles("examples/playfields", ".pf"))
        for (const KeyedDesign& keyed : loadPlayfield(file).designs) check(keyed.design->circuit());
}

TEST_CASE("hints call a part what the board calls it") {
    const Circuit circuit{.parts = {{"gun2", {.kind = PartKind::Gun}}}};
    CHECK(findHints(circuit).at(0).text == "\"Gun, front\" has no wire, so it never acts.");
}

}  // namespace robugs::test
