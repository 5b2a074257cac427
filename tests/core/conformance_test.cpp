// A case is NAME.pf and NAME.end.pf in tests/conformance: the first, run up to the second's tick, becomes the second.

#include "core/files/files.h"
#include "core/world/world.h"
#include "tests/support/catch.h"
#include "tests/support/difference.h"
#include "tests/support/folders.h"
#include "tests/support/plain_model.h"

namespace robugs::test {

TEST_CASE("The engine and the plain model reach the ending of every conformance case", "[conformance]") {
    const auto endings = sourceFiles("tests/conformance", ".end.pf");
    REQUIRE(endings.size() * 2 == sourceFiles("tests/conformance", ".pf").size());
    REQUIRE_FALSE(endings.empty());
    for (const auto& ending : endings) {
        INFO(ending.filename().string());
        const Playfield start = loadPlayfield(ending.parent_path() / (ending.stem().stem().string() + ".pf"));
        Playfield expected = loadPlayfield(ending);
        expected.name = start.name;
        expected.about = start.about;

        World world(start);
        PlainModel model(start);
        while (world.tick() < expected.tick) {
            world.step();
            model.step();
        }
        CHECK(difference(expected, world.snapshot()) == "");
        CHECK(difference(expected, model.playfield()) == "");
    }
}

}  // namespace robugs::test
