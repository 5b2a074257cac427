robug = 1

[parts]
on = { kind = "on" }
thruster_front = { kind = "thruster", facing = "front", in = ["on"] }
bumper_left = { kind = "bumper", facing = "left" }
not1 = { kind = "not", in = ["bumper_left"] }
rotate_left = { kind = "rotate_left", in = ["not1"] }
bumper_front = { kind = "bumper", facing = "front" }
and1 = { kind = "and", in = ["bumper_left", "bumper_front"] }
rotate_right = { kind = "rotate_right", in = ["and1"] }
