robug = 1

[parts]
hungry = { kind = "hungry" }
thruster_front = { kind = "thruster", facing = "front", in = ["hungry"] }
