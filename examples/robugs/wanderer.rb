robug = 1
name = "Wanderer"
about = "Roams everywhere by chance. Two coins decide when it turns, one tick in four or whenever it is blocked, and a third picks the side."

[parts]
nose     = { kind = "bumper", facing = "front", label = "blocked?" }
coin1    = { kind = "random" }
coin2    = { kind = "random" }
whim     = { kind = "and", in = ["coin1", "coin2"], label = "1 tick in 4" }
turn_now = { kind = "or", in = ["nose", "whim"], label = "time to turn" }
heads    = { kind = "random", label = "which side?" }
tails    = { kind = "not", in = ["heads"] }
go_left  = { kind = "and", in = ["turn_now", "heads"] }
go_right = { kind = "and", in = ["turn_now", "tails"] }
left     = { kind = "rotate_left", in = ["go_left"] }
right    = { kind = "rotate_right", in = ["go_right"] }
go       = { kind = "on" }
motor    = { kind = "thruster", facing = "front", in = ["go"], label = "always forward" }
