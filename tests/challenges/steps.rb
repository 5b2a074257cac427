robug = 1

[parts]
nand1 = { kind = "nand", in = ["a", "c"] }
thruster_front = { kind = "thruster", facing = "front", in = ["nand1"] }
a = { kind = "toggle", in = ["nand1"] }
and1 = { kind = "and", in = ["nand1", "a"] }
b = { kind = "toggle", in = ["and1"] }
and2 = { kind = "and", in = ["and1", "b"] }
c = { kind = "toggle", in = ["and2"] }
