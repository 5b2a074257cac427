robug = 1

[parts]
hear_a = { kind = "hear_a" }
not1 = { kind = "not", in = ["hear_a"] }
thruster_front = { kind = "thruster", facing = "front", in = ["not1"] }
food_radar_left = { kind = "food_radar", facing = "left" }
or1 = { kind = "or", in = ["hear_a", "food_radar_left"] }
call_a = { kind = "call_a", in = ["or1"] }
