robug = 1

[parts]
on = { kind = "on" }
thruster_front = { kind = "thruster", facing = "front", in = ["on"] }
food_radar_left = { kind = "food_radar", facing = "left" }
food_radar_front = { kind = "food_radar", facing = "front" }
not1 = { kind = "not", in = ["food_radar_front"] }
and1 = { kind = "and", in = ["food_radar_left", "not1"] }
rotate_left = { kind = "rotate_left", in = ["and1"] }
food_radar_right = { kind = "food_radar", facing = "right" }
and2 = { kind = "and", in = ["food_radar_right", "not1"] }
rotate_right = { kind = "rotate_right", in = ["and2"] }
