robug = 1

[parts]
on = { kind = "on" }
thruster_front = { kind = "thruster", facing = "front", in = ["on"] }
bumper_front = { kind = "bumper", facing = "front" }
food_radar_right = { kind = "food_radar", facing = "right" }
or1 = { kind = "or", in = ["bumper_front", "food_radar_right"] }
rotate_right = { kind = "rotate_right", in = ["or1"] }
