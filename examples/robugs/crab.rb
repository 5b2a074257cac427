robug = 1
name = "Crab"
about = "Never turns. It scuttles from side to side between walls, and darts forward or back when it passes food. A toggle remembers which way it is scuttling."

[parts]
side_left  = { kind = "bumper", facing = "left" }
side_right = { kind = "bumper", facing = "right" }
leftward   = { kind = "toggle", in = ["bumped"], label = "which way?" }
rightward  = { kind = "not", in = ["leftward"] }
hit_left   = { kind = "and", in = ["side_left", "leftward"] }
hit_right  = { kind = "and", in = ["side_right", "rightward"] }
bumped     = { kind = "or", in = ["hit_left", "hit_right"], label = "reverse" }
food_front = { kind = "food_radar", facing = "front" }
food_back  = { kind = "food_radar", facing = "back" }
no_food    = { kind = "nor", in = ["food_front", "food_back"] }
go_left    = { kind = "and", in = ["leftward", "no_food"] }
go_right   = { kind = "and", in = ["rightward", "no_food"] }
none_ahead = { kind = "not", in = ["food_front"] }
go_back    = { kind = "and", in = ["food_back", "none_ahead"] }
leg_left   = { kind = "thruster", facing = "left", in = ["go_left"] }
leg_right  = { kind = "thruster", facing = "right", in = ["go_right"] }
leg_front  = { kind = "thruster", facing = "front", in = ["food_front"] }
leg_back   = { kind = "thruster", facing = "back", in = ["go_back"] }
