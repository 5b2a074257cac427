robug = 1

[parts]
bumper_front = { kind = "bumper", facing = "front" }
mark_sensor_a_front = { kind = "mark_sensor_a", facing = "front" }
or1 = { kind = "or", in = ["bumper_front", "mark_sensor_a_front"] }
bumper_back = { kind = "bumper", facing = "back" }
mark_sensor_a_back = { kind = "mark_sensor_a", facing = "back" }
or2 = { kind = "or", in = ["bumper_back", "mark_sensor_a_back"] }
nand1 = { kind = "nand", in = ["or1", "or2"] }
thruster_front = { kind = "thruster", facing = "front", in = ["nand1"] }
mark_a = { kind = "mark_a", in = ["or1"] }
rotate_right = { kind = "rotate_right", in = ["or1"] }
rotate_right2 = { kind = "rotate_right", in = ["or1"] }
