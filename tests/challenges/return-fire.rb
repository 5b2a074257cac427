robug = 1

[parts]
missile_sensor_front = { kind = "missile_sensor", facing = "front" }
gun_front = { kind = "gun", facing = "front", in = ["missile_sensor_front"] }
thruster_left = { kind = "thruster", facing = "left", in = ["missile_sensor_front"] }
not1 = { kind = "not", in = ["missile_sensor_front"] }
rotate_right = { kind = "rotate_right", in = ["not1"] }
