robug = 1

[parts]
clear = { kind = "input", pin = 1 }
held = { kind = "output", in = ["nor"] }
m = { kind = "delay", in = ["nor"] }
nor = { kind = "nor", in = ["nor2", "clear"] }
nor2 = { kind = "nor", in = ["m", "set"] }
set = { kind = "input" }
