robug = 1

[parts]
enemy_radar_front = { kind = "enemy_radar", facing = "front" }
gun_front = { kind = "gun", facing = "front", in = ["enemy_radar_front"] }
on = { kind = "on" }
rotate_right = { kind = "rotate_right", in = ["on"] }
