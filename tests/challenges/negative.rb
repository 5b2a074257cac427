robug = 2

[parts]
bumper_front = { kind = "bumper", facing = "front" }
erase_a = { kind = "erase_a", in = ["xnor"] }
m = { kind = "delay", in = ["bumper_front"] }
mark_a = { kind = "mark_a", in = ["nor1"] }
nor1 = { kind = "nor", in = ["on_mark_a", "m"] }
on = { kind = "on" }
on_mark_a = { kind = "on_mark_a" }
thruster_front = { kind = "thruster", facing = "front", in = ["on"] }
xnor = { kind = "xnor", in = ["m", "nor1"] }
