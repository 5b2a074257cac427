robug = 1
name = "Mower"
about = "Mows a field row by row, there and back. A delay repeats each turn one tick later to make a U-turn, and a toggle makes the next U-turn go the other way."

[parts]
nose      = { kind = "bumper", facing = "front", label = "blocked?" }
again     = { kind = "delay", in = ["row_end"], label = "second turn" }
mowing    = { kind = "not", in = ["again"] }
row_end   = { kind = "and", in = ["nose", "mowing"], label = "first turn" }
turning   = { kind = "or", in = ["row_end", "again"] }
clear     = { kind = "not", in = ["nose"] }
more_rows = { kind = "and", in = ["again", "clear"], label = "not the last row" }
odd_row   = { kind = "toggle", in = ["more_rows"], label = "which way?" }
even_row  = { kind = "not", in = ["odd_row"] }
go_left   = { kind = "and", in = ["turning", "odd_row"] }
go_right  = { kind = "and", in = ["turning", "even_row"] }
left      = { kind = "rotate_left", in = ["go_left"] }
right     = { kind = "rotate_right", in = ["go_right"] }
go        = { kind = "on" }
motor     = { kind = "thruster", facing = "front", in = ["go"], label = "always forward" }
