robug = 1

[parts]
food_radar_front = { kind = "food_radar", facing = "front" }
thruster_front = { kind = "thruster", facing = "front", in = ["food_radar_front"] }
not1 = { kind = "not", in = ["food_radar_front"] }
rotate_right = { kind = "rotate_right", in = ["not1"] }
