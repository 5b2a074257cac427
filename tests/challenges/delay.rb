robug = 1

[parts]
on = { kind = "on" }
thruster_front = { kind = "thruster", facing = "front", in = ["on"] }
food_radar_right = { kind = "food_radar", facing = "right" }
delay1 = { kind = "delay", in = ["food_radar_right"] }
rotate_left = { kind = "rotate_left", in = ["delay1"] }
