robug = 1

[parts]
on = { kind = "on" }
thruster_front = { kind = "thruster", facing = "front", in = ["on"] }
bumper_front = { kind = "bumper", facing = "front" }
thruster_right = { kind = "thruster", facing = "right", in = ["bumper_front"] }
