#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

// Clean files, which the tests of reading respell and spoil.

namespace robugs::test {

inline constexpr std::string_view kDodgerText = R"(robug = 1
name = "Dödger 🐞"
about = """two
lines"""
[parts]
nose = { kind = "bumper", facing = "left", at = [2, 4] }
both = { kind = "and", in = ["nose", "nose"] }
turn = { kind = "rotate_right", in = ["both"] }
)";

inline constexpr std::string_view kPenText = R"(playfield = 1
name = "Pën 🐞"
seed = 7
tick = 5
next_id = 3
map = '''
########
#....*.#
#......#
########
'''
robugs = '''
1 1 east dodger social id=1 hunger=2 memory=flip
6 2 west dodger red protected id=2
'''
missiles = '''
3 2 west dodger red protected shooter=2 left=13
'''
[rules]
death = "captured"
radar_range = 9
food_growth = 0.5
births = false
[designs.dodger]
name = "Wall dodger"
[designs.dodger.parts]
nose = { kind = "bumper" }
flip = { kind = "toggle", in = ["nose"] }
)";

inline constexpr std::string_view kPastureText = R"(playfield = 2
map = '''
...*
....
'''
marks = '''
ab..
x...
'''
mark_ages = '''
1 0 b 3
'''
fertile = '''
f123
4...
'''
robugs = '''
1 1 east ant social energy=70
'''
[rules]
food_energy = 400
part_cost = 0.125
mark_life = 9
mutant_parts = ["hungry", "mark_a"]
[designs.ant.parts]
belly = { kind = "hungry" }
pen = { kind = "mark_a", in = ["belly"] }
)";

/// The text with every `from` replaced. There must be one.
inline std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result(text);
    std::size_t at = result.find(from);
    if (at == std::string::npos) throw std::logic_error("no " + std::string(from) + " to replace");
    for (; at != std::string::npos; at = result.find(from, at + to.size())) result.replace(at, from.size(), to);
    return result;
}

}  // namespace robugs::test
