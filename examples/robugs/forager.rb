robug = 1
name = "Forager"
about = "Steers towards food. Food straight ahead comes first, then food on the left, then on the right: the gates are a list of priorities."

[parts]
nose       = { kind = "bumper", facing = "front", label = "blocked?" }
food_ahead = { kind = "food_radar", facing = "front", label = "food ahead" }
food_left  = { kind = "food_radar", facing = "left", label = "food left" }
food_right = { kind = "food_radar", facing = "right", label = "food right" }
clear      = { kind = "not", in = ["nose"] }
on_course  = { kind = "and", in = ["food_ahead", "clear"], label = "keep straight" }
off_course = { kind = "not", in = ["on_course"] }
go_left    = { kind = "and", in = ["off_course", "food_left"] }
undecided  = { kind = "nor", in = ["on_course", "food_left"] }
reason     = { kind = "or", in = ["food_right", "nose"] }
go_right   = { kind = "and", in = ["undecided", "reason"] }
left       = { kind = "rotate_left", in = ["go_left"] }
right      = { kind = "rotate_right", in = ["go_right"] }
go         = { kind = "on" }
motor      = { kind = "thruster", facing = "front", in = ["go"], label = "always forward" }
