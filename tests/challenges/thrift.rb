robug = 1

[parts]
food_radar_front = { kind = "food_radar", facing = "front" }
thruster_front = { kind = "thruster", facing = "front", in = ["food_radar_front"] }
food_radar_back = { kind = "food_radar", facing = "back" }
not1 = { kind = "not", in = ["food_radar_front"] }
and1 = { kind = "and", in = ["food_radar_back", "not1"] }
thruster_back = { kind = "thruster", facing = "back", in = ["and1"] }
