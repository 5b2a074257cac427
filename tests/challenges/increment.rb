robug = 2

[parts]
d = { kind = "toggle", in = ["nor1"] }
erase_a = { kind = "erase_a", in = ["xnor"] }
mark_a = { kind = "mark_a", in = ["nor1"] }
nor1 = { kind = "nor", in = ["on_mark_a", "d"] }
on_mark_a = { kind = "on_mark_a" }
thruster_front = { kind = "thruster", facing = "front", in = ["xnor"] }
xnor = { kind = "xnor", in = ["d", "nor1"] }
