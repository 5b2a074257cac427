robug = 1

[parts]
pulse = { kind = "input", pin = 0 }
toggle1 = { kind = "toggle", in = ["pulse"] }
and1 = { kind = "and", in = ["pulse", "toggle1"] }
out = { kind = "output", in = ["and1"], pin = 0 }
