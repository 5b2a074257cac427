#pragma once

#include <string>

#include "core/breeding/breeder.h"
#include "core/files/files.h"

namespace robugs::test {

/// A trail with corners and gaps, and an ant that stops at the first of them.
inline constexpr const char* kCrumbTrail = R"(playfield = 1
map = '''
.****.**........
.......*........
.......*........
................
.......*........
.......*....*...
..*.****....*...
..*.............
..*.........*...
............*...
..***.*.***.*...
................
'''
robugs = '''
0 0 east ant social
'''
[rules]
edges = "wrap"
radar_range = 1
births = false
slow_turns = true
[designs.ant.parts]
eye = { kind = "food_radar" }
left = { kind = "rotate_left" }
right = { kind = "rotate_right" }
motor = { kind = "thruster", in = ["eye"] }
)";

inline Playfield crumbTrail() {
    return parsePlayfield(kCrumbTrail, "trail.pf");
}

inline Breeder bredToTheEnd(Breeder breeder, int threads = 1) {
    while (!breeder.isDone()) breeder.step(threads);
    return breeder;
}

}  // namespace robugs::test
