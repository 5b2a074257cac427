robug = 1

[parts]
on = { kind = "on" }
thruster_front = { kind = "thruster", facing = "front", in = ["on"] }
food_radar_front = { kind = "food_radar", facing = "front" }
not1 = { kind = "not", in = ["food_radar_front"] }
rotate_right = { kind = "rotate_right", in = ["not1"] }
