robug = 1
name = "Maze follower"
about = "Keeps its right hand on the wall, which takes it through every corridor of a maze without loops. In a dead end two rotators add up to turn it round."

[parts]
wall_right = { kind = "bumper", facing = "right", label = "hand on wall" }
wall_ahead = { kind = "bumper", facing = "front" }
wall_left  = { kind = "bumper", facing = "left" }
opening    = { kind = "not", in = ["wall_right"], label = "gap on the right" }
corner     = { kind = "and", in = ["wall_right", "wall_ahead"] }
dead_end   = { kind = "and", in = ["corner", "wall_left"] }
right      = { kind = "rotate_right", in = ["opening"] }
left       = { kind = "rotate_left", in = ["corner"] }
left_again = { kind = "rotate_left", in = ["dead_end"], label = "turn round" }
go         = { kind = "on" }
motor      = { kind = "thruster", facing = "front", in = ["go"], label = "always forward" }
