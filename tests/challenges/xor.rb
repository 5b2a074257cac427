robug = 1

[parts]
a = { kind = "input", pin = 0 }
b = { kind = "input", pin = 1 }
or1 = { kind = "or", in = ["a", "b"] }
and1 = { kind = "and", in = ["a", "b"] }
not1 = { kind = "not", in = ["and1"] }
and2 = { kind = "and", in = ["or1", "not1"] }
out = { kind = "output", in = ["and2"], pin = 0 }
