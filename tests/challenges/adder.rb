robug = 1

[parts]
a = { kind = "input" }
b = { kind = "input", pin = 1 }
nor = { kind = "nor", in = ["xnor", "xor"] }
sum = { kind = "output", in = ["xnor2"] }
toggle = { kind = "toggle", in = ["nor"] }
xnor = { kind = "xnor", in = ["b", "toggle"] }
xnor2 = { kind = "xnor", in = ["a", "xnor"] }
xor = { kind = "xor", in = ["a", "b"] }
