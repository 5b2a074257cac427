robug = 1

[parts]
on = { kind = "on" }
thruster_front = { kind = "thruster", facing = "front", in = ["on"] }
food_radar_left = { kind = "food_radar", facing = "left" }
food_radar_right = { kind = "food_radar", facing = "right" }
and1 = { kind = "and", in = ["food_radar_left", "food_radar_right"] }
rotate_left = { kind = "rotate_left", in = ["and1"] }
