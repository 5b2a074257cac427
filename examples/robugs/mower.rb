robug = 1
name = "Mower"
about = "Mows a field row by row. A delay repeats each turn one tick later to make a U-turn, and a toggle makes the next U-turn go the other way."

[parts]
nose     = { kind = "bumper", facing = "front", label = "end of row" }
again    = { kind = "delay", in = ["nose"], label = "second turn" }
turning  = { kind = "or", in = ["nose", "again"] }
odd_row  = { kind = "toggle", in = ["again"], label = "which way?" }
even_row = { kind = "not", in = ["odd_row"] }
go_left  = { kind = "and", in = ["turning", "odd_row"] }
go_right = { kind = "and", in = ["turning", "even_row"] }
left     = { kind = "rotate_left", in = ["go_left"] }
right    = { kind = "rotate_right", in = ["go_right"] }
go       = { kind = "on" }
motor    = { kind = "thruster", facing = "front", in = ["go"], label = "always forward" }
