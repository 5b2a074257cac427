robug = 1

[parts]
on = { kind = "on" }
thruster_front = { kind = "thruster", facing = "front", in = ["on"] }
mark_sensor_a_left = { kind = "mark_sensor_a", facing = "left" }
rotate_left = { kind = "rotate_left", in = ["mark_sensor_a_left"] }
mark_sensor_a_right = { kind = "mark_sensor_a", facing = "right" }
rotate_right = { kind = "rotate_right", in = ["mark_sensor_a_right"] }
