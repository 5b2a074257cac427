robug = 1

[parts]
compass_right = { kind = "compass", facing = "right" }
thruster_front = { kind = "thruster", facing = "front", in = ["compass_right"] }
on = { kind = "on" }
rotate_right = { kind = "rotate_right", in = ["on"] }
