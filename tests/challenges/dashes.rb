robug = 1

[parts]
on = { kind = "on" }
thruster_front = { kind = "thruster", facing = "front", in = ["on"] }
mark_sensor_a_back = { kind = "mark_sensor_a", facing = "back" }
not1 = { kind = "not", in = ["mark_sensor_a_back"] }
mark_a = { kind = "mark_a", in = ["not1"] }
