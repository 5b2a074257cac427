robug = 1

[parts]
bumper_front = { kind = "bumper", facing = "front" }
not1 = { kind = "not", in = ["bumper_front"] }
thruster_front = { kind = "thruster", facing = "front", in = ["not1"] }
call_a = { kind = "call_a", in = ["not1"] }
delay1 = { kind = "delay", in = ["not1"] }
delay2 = { kind = "delay", in = ["delay1"] }
hear_a = { kind = "hear_a" }
not2 = { kind = "not", in = ["hear_a"] }
and1 = { kind = "and", in = ["delay2", "not2"] }
thruster_left = { kind = "thruster", facing = "left", in = ["and1"] }
