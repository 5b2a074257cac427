robug = 1

[parts]
pick = { kind = "input", pin = 0 }
a = { kind = "input", pin = 1 }
b = { kind = "input", pin = 2 }
xor1 = { kind = "xor", in = ["a", "b"] }
and1 = { kind = "and", in = ["pick", "xor1"] }
xor2 = { kind = "xor", in = ["a", "and1"] }
out = { kind = "output", in = ["xor2"], pin = 0 }
