robug = 1
name = "Turret"
about = "Never moves, watches all four ways and fires at any enemy it sees. It needs no gates at all."

[parts]
eye_front = { kind = "enemy_radar", facing = "front" }
eye_right = { kind = "enemy_radar", facing = "right" }
eye_back  = { kind = "enemy_radar", facing = "back" }
eye_left  = { kind = "enemy_radar", facing = "left" }
gun_front = { kind = "gun", facing = "front", in = ["eye_front"] }
gun_right = { kind = "gun", facing = "right", in = ["eye_right"] }
gun_back  = { kind = "gun", facing = "back", in = ["eye_back"] }
gun_left  = { kind = "gun", facing = "left", in = ["eye_left"] }
