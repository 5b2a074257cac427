robug = 1

[parts]
a = { kind = "input", pin = 0 }
b = { kind = "input", pin = 1 }
nand1 = { kind = "nand", in = ["a", "a"] }
nand2 = { kind = "nand", in = ["b", "b"] }
nand3 = { kind = "nand", in = ["nand1", "nand2"] }
out = { kind = "output", in = ["nand3"], pin = 0 }
