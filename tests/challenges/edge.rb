robug = 1

[parts]
signal = { kind = "input", pin = 0 }
delay1 = { kind = "delay", in = ["signal"] }
not1 = { kind = "not", in = ["delay1"] }
and1 = { kind = "and", in = ["signal", "not1"] }
start = { kind = "output", in = ["and1"], pin = 0 }
