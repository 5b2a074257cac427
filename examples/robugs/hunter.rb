robug = 1
name = "Hunter"
about = "Turns towards enemies, chases them and fires when one is straight ahead. It steers with the same gates as the Forager, but has no eyes for food."

[parts]
nose       = { kind = "bumper", facing = "front", label = "blocked?" }
prey_ahead = { kind = "enemy_radar", facing = "front", label = "prey ahead" }
prey_left  = { kind = "enemy_radar", facing = "left", label = "prey left" }
prey_right = { kind = "enemy_radar", facing = "right", label = "prey right" }
clear      = { kind = "not", in = ["nose"] }
on_course  = { kind = "and", in = ["prey_ahead", "clear"], label = "keep straight" }
off_course = { kind = "not", in = ["on_course"] }
go_left    = { kind = "and", in = ["off_course", "prey_left"] }
undecided  = { kind = "nor", in = ["on_course", "prey_left"] }
reason     = { kind = "or", in = ["prey_right", "nose"] }
go_right   = { kind = "and", in = ["undecided", "reason"] }
left       = { kind = "rotate_left", in = ["go_left"] }
right      = { kind = "rotate_right", in = ["go_right"] }
go         = { kind = "on" }
motor      = { kind = "thruster", facing = "front", in = ["go"], label = "always forward" }
gun        = { kind = "gun", facing = "front", in = ["prey_ahead"], label = "fire!" }
