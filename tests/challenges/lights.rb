robug = 1

[parts]
amber = { kind = "output", pin = 1, in = ["delay"] }
and2 = { kind = "and", in = ["waiting", "nor"] }
delay = { kind = "delay", in = ["or5"] }
green = { kind = "output", in = ["nor"] }
nor = { kind = "nor", in = ["toggle", "delay"] }
nor2 = { kind = "nor", in = ["delay", "nor"] }
or5 = { kind = "or", in = ["toggle2", "and2"] }
red = { kind = "output", pin = 2, in = ["nor2"] }
toggle = { kind = "toggle", in = ["or5"] }
toggle2 = { kind = "toggle", in = ["nor2"] }
waiting = { kind = "input" }
