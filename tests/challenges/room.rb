robug = 1

[parts]
and = { kind = "and", in = ["bumper_right", "xor"] }
and1 = { kind = "and", in = ["t", "bumper_back"] }
and2 = { kind = "and", in = ["not1", "bumper_front"] }
and7 = { kind = "and", in = ["or1", "s"] }
and8 = { kind = "and", in = ["and7", "bumper_left"] }
bumper_back = { kind = "bumper", facing = "back" }
bumper_front = { kind = "bumper", facing = "front" }
bumper_left = { kind = "bumper", facing = "left" }
bumper_right = { kind = "bumper", facing = "right" }
not1 = { kind = "not", in = ["t"] }
or = { kind = "or", in = ["and", "and8"] }
or1 = { kind = "or", in = ["and1", "and2"] }
s = { kind = "toggle", in = ["or"] }
t = { kind = "toggle", in = ["or1"] }
thruster_back = { kind = "thruster", facing = "back", in = ["t"] }
thruster_front = { kind = "thruster", facing = "front", in = ["not1"] }
thruster_left = { kind = "thruster", facing = "left", in = ["and7"] }
thruster_right = { kind = "thruster", facing = "right", in = ["xor"] }
xor = { kind = "xor", in = ["and7", "or1"] }
