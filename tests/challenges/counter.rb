robug = 1

[parts]
pulse = { kind = "input", pin = 0 }
a = { kind = "toggle", in = ["pulse"] }
and1 = { kind = "and", in = ["pulse", "a"] }
b = { kind = "toggle", in = ["and1"] }
ones = { kind = "output", in = ["a"], pin = 2 }
twos = { kind = "output", in = ["b"], pin = 1 }
and2 = { kind = "and", in = ["and1", "b"] }
toggle1 = { kind = "toggle", in = ["and2"] }
fours = { kind = "output", in = ["toggle1"], pin = 0 }
