robug = 2

[parts]
and2 = { kind = "and", in = ["on_mark_a", "on_mark_b"] }
and3 = { kind = "and", in = ["on_mark_b", "not1"] }
erase_a = { kind = "erase_a", in = ["on_mark_a"] }
erase_b = { kind = "erase_b", in = ["and2"] }
mark_a = { kind = "mark_a", in = ["not1"] }
mark_b = { kind = "mark_b", in = ["xnor"] }
nor1 = { kind = "nor", in = ["on_mark_a", "on_mark_b"] }
not1 = { kind = "not", in = ["on_mark_a"] }
on_mark_a = { kind = "on_mark_a" }
on_mark_b = { kind = "on_mark_b" }
thruster_back = { kind = "thruster", facing = "back", in = ["and3"] }
thruster_front = { kind = "thruster", facing = "front", in = ["nor1"] }
thruster_left = { kind = "thruster", facing = "left", in = ["and2"] }
thruster_right = { kind = "thruster", facing = "right", in = ["xnor"] }
xnor = { kind = "xnor", in = ["not1", "and2"] }
