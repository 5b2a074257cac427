robug = 2

[parts]
and7 = { kind = "and", in = ["delay", "xor6"] }
and8 = { kind = "and", in = ["on_mark_b", "and7"] }
and9 = { kind = "and", in = ["bumper", "xor6"] }
bumper = { kind = "bumper", facing = "back" }
delay = { kind = "delay", in = ["xnor2"] }
delay2 = { kind = "delay", in = ["nor5"] }
erase_b = { kind = "erase_b", in = ["and7"] }
mark_a = { kind = "mark_a", in = ["and8"] }
mark_b = { kind = "mark_b", in = ["nor"] }
nor = { kind = "nor", in = ["xor6", "or9"] }
nor2 = { kind = "nor", in = ["on_mark_a", "on_mark_b"] }
nor3 = { kind = "nor", in = ["xor5", "nor2"] }
nor4 = { kind = "nor", in = ["delay2", "nor"] }
nor5 = { kind = "nor", in = ["nor4", "and9"] }
on_mark_a = { kind = "on_mark_a" }
on_mark_b = { kind = "on_mark_b" }
or9 = { kind = "or", in = ["on_mark_b", "xnor"] }
thruster = { kind = "thruster", facing = "front", in = ["nor3"] }
thruster2 = { kind = "thruster", facing = "back", in = ["xor6"] }
xnor = { kind = "xnor", in = ["on_mark_a", "delay"] }
xnor2 = { kind = "xnor", in = ["delay2", "nor3"] }
xor5 = { kind = "xor", in = ["xor6", "nor"] }
xor6 = { kind = "xor", in = ["delay", "delay2"] }
