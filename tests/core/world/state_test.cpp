// Whatever the tables of counters and of ground layers declare must survive everything that handles a world.

#include "core/arena/ground_layers.h"
#include "core/files/files.h"
#include "core/history/patch.h"
#include "core/history/snapshots.h"
#include "core/rules/counters.h"
#include "core/world/world.h"
#include "tests/support/catch.h"
#include "tests/support/difference.h"

namespace robugs::test {
namespace {

Playfield loneRobug() {
    return {.nextId = 2, .map = Map(3, 2), .designs = {{"bug", makeDesign({})}}, .robugs = {{.id = 1, .at = {1, 1}}}};
}

void checkThatItIsKept(const Playfield& changed) {
    Playfield plain = loneRobug();
    plain.designs = changed.designs;
    CHECK(difference(plain, changed) != "");
    CHECK(digest(plain) != digest(changed));
    CHECK_FALSE(sameContent(plain, changed));
    CHECK(difference(changed, World(changed).snapshot()) == "");
    CHECK(difference(changed, parsePlayfield(fileText(changed), "changed.pf")) == "");
    Patch(plain, changed).applyTo(plain);
    CHECK(difference(changed, plain) == "");
}

}  // namespace

TEST_CASE("Every counter is saved, run, replayed and digested", "[world][state]") {
    for (const CounterInfo& counter : kCounters) {
        INFO(counter.key);
        Playfield field = loneRobug();
        counter.set(field.robugs[0], counter.maximum);
        checkThatItIsKept(field);
    }
}

TEST_CASE("Every layer of the ground is saved, run, replayed and digested", "[world][state]") {
    for (const GroundLayer& layer : kGroundLayers) {
        INFO(layer.key);
        Playfield field = loneRobug();
        GroundPainter painter;
        painter.set({2, 0}, layer.with(Plot(), layer.marks.size() - 1));
        field.arena.ground = painter.finish();
        checkThatItIsKept(field);
    }
}

TEST_CASE("Marks and their ages are saved, run, replayed and digested", "[world][state]") {
    for (const Mark marks : {Mark::A, Mark::B, Mark::Both}) {
        Playfield fresh = loneRobug();
        fresh.marks.lay({2, 1}, marks);
        checkThatItIsKept(fresh);
        Playfield faded = fresh;
        faded.marks.fade(10);
        checkThatItIsKept(faded);
        CHECK(digest(faded) != digest(fresh));
        CHECK_FALSE(sameContent(faded, fresh));
    }
}

}  // namespace robugs::test
