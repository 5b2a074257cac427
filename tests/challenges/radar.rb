robug = 1

[parts]
on = { kind = "on" }
thruster_front = { kind = "thruster", facing = "front", in = ["on"] }
food_radar_left = { kind = "food_radar", facing = "left" }
rotate_left = { kind = "rotate_left", in = ["food_radar_left"] }
