robug = 1

[parts]
on = { kind = "on" }
thruster_front = { kind = "thruster", facing = "front", in = ["on"] }
bumper_left = { kind = "bumper", facing = "left" }
not1 = { kind = "not", in = ["bumper_left"] }
a = { kind = "toggle", in = ["not1"] }
and1 = { kind = "and", in = ["not1", "a"] }
toggle1 = { kind = "toggle", in = ["and1"] }
and2 = { kind = "and", in = ["not1", "toggle1"] }
rotate_left = { kind = "rotate_left", in = ["and2"] }
