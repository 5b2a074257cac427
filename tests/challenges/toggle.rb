robug = 1

[parts]
and1 = { kind = "and", in = ["bumper_front", "t"] }
bumper_front = { kind = "bumper", facing = "front" }
on = { kind = "on" }
rotate_left = { kind = "rotate_left", in = ["and1"] }
rotate_right = { kind = "rotate_right", in = ["xor"] }
t = { kind = "toggle", in = ["bumper_front"] }
thruster_front = { kind = "thruster", facing = "front", in = ["on"] }
xor = { kind = "xor", in = ["and1", "bumper_front"] }
