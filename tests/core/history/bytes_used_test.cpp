#include "core/history/bytes_used.h"

#include "core/files/files.h"
#include "core/world/world.h"
#include "tests/core/history/scarce_memory.h"
#include "tests/support/catch.h"
#include "tests/support/folders.h"

namespace robugs::test {

TEST_CASE("copies of an evolving world take the memory that is counted for them") {
    World world(loadPlayfield(sourcePath("tests/formats/v1/soup.pf")));
    std::vector<Playfield> copies(8);
    ByteTally tally;
    for (Playfield& copy : copies) {
        for (int tick = 0; tick < 100; ++tick) world.step();
        copy = world.snapshot();
        tally.add(copy);
    }
    world = World(Playfield{.map = Map(8, 8)});
    const std::size_t counted = tally.bytes();
    for (const Playfield& copy : copies) tally.remove(copy);
    CHECK(tally.bytes() == 0);

    const std::size_t before = bytesDeleted();
    copies.clear();
    const std::size_t taken = bytesDeleted() - before;
    CHECK(taken <= counted);
    CHECK(taken >= counted / 2);
}

}  // namespace robugs::test
