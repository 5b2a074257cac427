robug = 1

[parts]
bumper_back = { kind = "bumper", facing = "back" }
and1 = { kind = "and", in = ["t", "bumper_back"] }
not1 = { kind = "not", in = ["t"] }
bumper_front = { kind = "bumper", facing = "front" }
and2 = { kind = "and", in = ["not1", "bumper_front"] }
or1 = { kind = "or", in = ["and1", "and2"] }
t = { kind = "toggle", in = ["or1"] }
thruster_front = { kind = "thruster", facing = "front", in = ["not1"] }
thruster_back = { kind = "thruster", facing = "back", in = ["t"] }
thruster_right = { kind = "thruster", facing = "right", in = ["or1"] }
