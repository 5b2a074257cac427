robug = 1

[parts]
on = { kind = "on" }
thruster_front = { kind = "thruster", facing = "front", in = ["on"] }
a = { kind = "toggle", in = ["on"] }
toggle1 = { kind = "toggle", in = ["a"] }
and1 = { kind = "and", in = ["a", "toggle1"] }
rotate_right = { kind = "rotate_right", in = ["and1"] }
