robug = 1

[parts]
delay1 = { kind = "delay", in = ["enemy_radar_front"] }
enemy_radar_front = { kind = "enemy_radar", facing = "front" }
gun_front = { kind = "gun", facing = "front", in = ["nor"] }
nor = { kind = "nor", in = ["delay1", "not2"] }
not2 = { kind = "not", in = ["enemy_radar_front"] }
rotate_right = { kind = "rotate_right", in = ["not2"] }
