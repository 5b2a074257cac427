robug = 2

[parts]
and4 = { kind = "and", in = ["in_rewind", "bumper2"] }
and5 = { kind = "and", in = ["bumper", "nand"] }
bumper = { kind = "bumper", facing = "front" }
bumper2 = { kind = "bumper", facing = "back" }
erase_a = { kind = "erase_a", in = ["in_swap"] }
erase_b = { kind = "erase_b", in = ["nor"] }
in_rewind = { kind = "delay", in = ["xnor"], label = "rewind" }
in_swap = { kind = "delay", in = ["nor"], label = "swap" }
mark_a = { kind = "mark_a", in = ["nor"] }
mark_b = { kind = "mark_b", in = ["in_swap"] }
mark_sensor_a = { kind = "mark_sensor_a", facing = "front" }
nand = { kind = "nand", in = ["mark_sensor_a", "on_mark_b"] }
nor = { kind = "nor", in = ["or3", "nand"] }
nor2 = { kind = "nor", in = ["or3", "and5"] }
on_mark_b = { kind = "on_mark_b" }
or3 = { kind = "or", in = ["in_rewind", "in_swap"] }
thruster = { kind = "thruster", facing = "front", in = ["nor2"] }
thruster2 = { kind = "thruster", facing = "back", in = ["in_rewind"] }
xnor = { kind = "xnor", in = ["and4", "xor4"] }
xor4 = { kind = "xor", in = ["in_swap", "nor2"] }
