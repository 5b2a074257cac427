robug = 1
name = "Wall dodger"
about = "Goes straight and turns right at anything it bumps into."

[parts]
nose  = { kind = "bumper", facing = "front", label = "blocked?" }
turn  = { kind = "rotate_right", in = ["nose"], label = "turn away" }
go    = { kind = "on" }
motor = { kind = "thruster", facing = "front", in = ["go"], label = "always forward" }
