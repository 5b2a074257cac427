#include "core/lessons/lesson.h"

#include "core/base/phrases.h"

namespace robugs {
namespace {

Lesson moveLesson() {
    return {
        .key = "move",
        .title = phrase("Make it move"),
        .task = phrase(
            "A robug does nothing until a true signal reaches one of its effectors. Wire the Always on part to the "
            "Thruster: drag from the pin on the right of one to the pin on the left of the other. Then press Try It."),
        .hints = {phrase("A wire runs from an output, on the right of a part, to an input, on the left of another."),
                  phrase("Press on the output of Always on, drag to the input of the Thruster, and let go. Then press "
                         "Try It.")},
        .aim = {Goal::Eaten, 3, 16},
        .parts = R"(
go = { kind = "on", at = [2, 4] }
motor = { kind = "thruster", at = [12, 4] }
)",
        .world = R"(
map = '''
#############
#############
#....*..*..*#
#############
#############
'''
robugs = '''
1 2 east pupil green
'''
[rules]
births = false
)"};
}

Lesson bumperLesson() {
    return {.key = "bumper",
            .title = phrase("Feel the wall"),
            .task = phrase(
                "This robug drives into the first wall and stays there. A Bumper is true while something is in its "
                "way. Use one to take the robug round the track."),
            .hints = {phrase("Click a part in the palette beside the board, then click the board to put it down."),
                      phrase("You need a Bumper and a Turn right."),
                      phrase("Wire the Bumper's output to the input of Turn right.")},
            .aim = {Goal::Eaten, 3, 40},
            .parts = R"(
go = { kind = "on", at = [2, 2] }
motor = { kind = "thruster", in = ["go"], at = [18, 2] }
)",
            .world = R"(
map = '''
###########
#.........#
#.#######.#
#.#######*#
#*#######.#
#....*....#
###########
'''
robugs = '''
1 1 east pupil green
'''
[rules]
births = false
)"};
}

Lesson radarLesson() {
    return {.key = "radar",
            .title = phrase("See with radar"),
            .task = phrase(
                "A Food radar is true while there is food in a straight line from it. This one looks to the robug's "
                "left. Make the robug turn towards what it sees."),
            .hints = {phrase("Press Try It and watch the radar light up as the robug passes the food."),
                      phrase("Add a Turn left, and wire the radar to it.")},
            .aim = {Goal::Eaten, 3, 36},
            .parts = R"(
go = { kind = "on", at = [2, 2] }
motor = { kind = "thruster", in = ["go"], at = [18, 2] }
eye = { kind = "food_radar", facing = "left", label = "food left", at = [2, 9] }
)",
            .world = R"(
map = '''
#############
#...........#
#...*....*..#
#.......#...#
#.......#...#
#...*...#...#
#########...#
#...........#
#############
'''
robugs = '''
1 7 east pupil green
'''
[rules]
births = false
)"};
}

Lesson notLesson() {
    return {.key = "not",
            .title = phrase("NOT: look around"),
            .task = phrase(
                "This robug drives when it sees food ahead, and otherwise just sits. Make it turn on the spot while it "
                "does not see food."),
            .hints = {phrase("A NOT gate is true when its input is false."),
                      phrase("One output can feed many inputs, so the radar can keep its wire to the Thruster."),
                      phrase("Wire the radar to a NOT, and the NOT to Turn right.")},
            .aim = {Goal::Eaten, 4, 40},
            .parts = R"(
eye = { kind = "food_radar", label = "food ahead", at = [2, 2] }
motor = { kind = "thruster", in = ["eye"], at = [18, 2] }
turn = { kind = "rotate_right", at = [18, 9] }
)",
            .world = R"(
map = '''
#############
#.*.......*.#
#...........#
#...........#
#.*.........#
#...........#
#...........#
#.........*.#
#############
'''
robugs = '''
6 4 north pupil green
'''
[rules]
births = false
)"};
}

Lesson andLesson() {
    return {.key = "and",
            .title = phrase("AND: both at once"),
            .task = phrase(
                "The first side passage is a trap. The feast is where there is food on the left and on the right at "
                "once. Turn left only there."),
            .hints = {phrase("An AND gate is true only when both of its inputs are."),
                      phrase("Wire both radars to an AND, and the AND to Turn left. A new wire replaces the old one.")},
            .aim = {Goal::Eaten, 3, 20},
            .parts = R"(
go = { kind = "on", at = [2, 2] }
motor = { kind = "thruster", in = ["go"], at = [18, 2] }
left = { kind = "food_radar", facing = "left", label = "food left", at = [2, 9] }
right = { kind = "food_radar", facing = "right", label = "food right", at = [2, 15] }
turn = { kind = "rotate_left", in = ["left"], at = [18, 9] }
)",
            .world = R"(
map = '''
#############
#########*###
###*#####*###
###.#####*###
#...........#
######.##.###
######*##*###
#############
'''
robugs = '''
1 4 east pupil green
'''
[rules]
births = false
)"};
}

Lesson orLesson() {
    return {.key = "or",
            .title = phrase("OR: either will do"),
            .task = phrase(
                "This robug follows the walls and misses the food. An input takes only one wire, yet there are two "
                "reasons to turn right: a wall ahead, or food on the right."),
            .hints = {phrase("An OR gate is true when at least one of its inputs is."),
                      phrase("Wire the Bumper and the radar to an OR, and the OR to Turn right.")},
            .aim = {Goal::Eaten, 3, 50},
            .parts = R"(
go = { kind = "on", at = [2, 2] }
motor = { kind = "thruster", in = ["go"], at = [18, 2] }
nose = { kind = "bumper", at = [2, 15] }
eye = { kind = "food_radar", facing = "right", label = "food right", at = [2, 9] }
turn = { kind = "rotate_right", in = ["nose"], at = [18, 9] }
)",
            .world = R"(
map = '''
#############
#...........#
###########.#
#...........#
#...*.*.....#
#...........#
#.......*...#
#...........#
#############
'''
robugs = '''
1 1 east pupil green
'''
[rules]
births = false
)"};
}

Lesson delayLesson() {
    return {.key = "delay",
            .title = phrase("Memory: a moment ago"),
            .task = phrase(
                "The food on the right is a signpost: the door to the feast is on the left, one step later. By then "
                "the radar sees nothing, so the robug must remember."),
            .hints = {phrase("A Delay gives what its input was one tick ago."),
                      phrase("Wire the radar to a Delay, and the Delay to Turn left.")},
            .aim = {Goal::Eaten, 3, 20},
            .parts = R"(
go = { kind = "on", at = [2, 2] }
motor = { kind = "thruster", in = ["go"], at = [18, 2] }
eye = { kind = "food_radar", facing = "right", label = "signpost", at = [2, 9] }
turn = { kind = "rotate_left", in = ["eye"], at = [18, 9] }
)",
            .world = R"(
map = '''
#############
########*####
###.####*####
###.####*####
#...........#
#######.#####
#######*#####
#############
'''
robugs = '''
1 4 east pupil green
'''
[rules]
births = false
)"};
}

Lesson toggleLesson() {
    return {.key = "toggle",
            .title = phrase("Memory: take turns"),
            .task = phrase(
                "On these stairs the robug must turn right, then left, then right again. The gates that choose a side "
                "are ready, but nothing tells them whose turn it is."),
            .hints = {phrase("A Toggle remembers one bit, and flips it after each tick in which its input is true."),
                      phrase("It should flip at each wall, so wire the Bumper to a Toggle."),
                      phrase("Wire the Toggle to the two free inputs: that of the NOT and that of the AND.")},
            .aim = {Goal::Eaten, 3, 26},
            .parts = R"(
go = { kind = "on", at = [2, 2] }
motor = { kind = "thruster", in = ["go"], at = [22, 2] }
nose = { kind = "bumper", at = [2, 8] }
other = { kind = "not", at = [10, 19] }
go_left = { kind = "and", in = ["nose"], at = [16, 9] }
go_right = { kind = "and", in = ["nose", "other"], at = [16, 16] }
left = { kind = "rotate_left", in = ["go_left"], at = [22, 9] }
right = { kind = "rotate_right", in = ["go_right"], at = [22, 16] }
)",
            .world = R"(
map = '''
#############
#....########
####.########
####.*..#####
#######.#####
#######.*..##
##########.##
##########*##
#############
'''
robugs = '''
1 1 east pupil green
'''
[rules]
births = false
)"};
}

Lesson fightLesson() {
    return {
        .key = "fight",
        .title = phrase("A first fight"),
        .task =
            phrase("Your robug, in the middle, is surrounded by red ones that shoot at arm's length. Shoot them first, "
                   "but spare your green friend to the north: missiles hit anyone."),
        .hints = {phrase(
                      "An Enemy radar is true only when the first robug on its beam is an enemy. Wire it to the Gun."),
                  phrase("While it sees no enemy, the robug should look around, as it did for food."),
                  phrase("Wire the radar to the Gun and to a NOT, and the NOT to a Turn right.")},
        .aim = {Goal::Defeated, 3, 40},
        .parts = R"(
eye = { kind = "enemy_radar", label = "enemy ahead", at = [2, 9] }
gun = { kind = "gun", at = [18, 9] }
)",
        .world = R"(
map = '''
###################
#.................#
#.................#
#.................#
#.................#
#.................#
#.................#
#.................#
#.................#
#.................#
###################
'''
robugs = '''
9 5 north pupil green
9 2 south bystander green
1 5 east raider red
17 5 west raider red
9 9 east bystander red
'''
[designs.bystander]
name = "Bystander"
[designs.bystander.parts]
[designs.raider]
name = "Raider"
[designs.raider.parts]
go = { kind = "on" }
pace = { kind = "toggle", in = ["go"] }
motor = { kind = "thruster", in = ["pace"] }
nose = { kind = "bumper" }
gun = { kind = "gun", in = ["nose"] }
)"};
}

Lesson evolutionLesson() {
    return {.key = "evolution",
            .title = phrase("A first evolution"),
            .task = phrase(
                "Here each meal gives a child, the hungry starve, and one child in five is born with a random change "
                "to its circuit. Build a founder whose family lasts, and evolution does the rest. Afterwards, click a "
                "descendant and press Circuitry to see what it has become."),
            .hints = {phrase("The founder must keep moving, and must not get stuck at walls or at its own children."),
                      phrase("The food is away from the walls, so it needs the radar too."),
                      phrase("Wire a Bumper and the radar to an OR, and the OR to a Turn right.")},
            .aim = {Goal::Mutants, 10, 300},
            .parts = R"(
go = { kind = "on", at = [2, 2] }
motor = { kind = "thruster", in = ["go"], at = [18, 2] }
eye = { kind = "food_radar", facing = "right", label = "food right", at = [2, 9] }
)",
            .world = R"(
map = '''
##########################
#........................#
#........................#
#...*....*....*....*.....#
#......*....*....*....*..#
#....*....*....*....*....#
#..*....*....*....*......#
#.....*....*....*....*...#
#...*....*....*....*.....#
#......*....*....*....*..#
#....*....*....*....*....#
#..*....*....*....*......#
#.....*....*....*....*...#
#...*....*....*....*.....#
#......*....*....*....*..#
#........................#
#........................#
##########################
'''
robugs = '''
24 1 south pupil green
'''
[rules]
starve_after = 30
food_growth = 2
mutation = 0.2
death = "none"
)"};
}

}  // namespace

std::span<const Lesson> lessons() {
    static const std::vector<Lesson> course{moveLesson(),  bumperLesson(),   radarLesson(), notLesson(),
                                            andLesson(),   orLesson(),       delayLesson(), toggleLesson(),
                                            fightLesson(), evolutionLesson()};
    return course;
}

}  // namespace robugs
