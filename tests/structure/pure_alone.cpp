// A program that has robugs_pure and nothing else of the project.

#include <cstdlib>

#include "core/formats/content.h"
#include "core/world/world.h"

int main() {
    constexpr const char* kLane = R"(playfield = 1
map = "..**\n...."
robugs = '0 0 east walker social'
[rules]
births = false
[designs.walker.parts]
go = { kind = "on" }
motor = { kind = "thruster", in = ["go"] }
)";
    robugs::World world(robugs::parsePlayfield(kLane, "lane.pf"));
    while (world.tick() < 3) world.step();
    return world.totals().eaten == 2 ? EXIT_SUCCESS : EXIT_FAILURE;
}
