robug = 1
name = "Coward"
about = "Sits still until it sees an enemy, then backs straight away until the enemy is out of sight. Each radar drives the thruster that faces the other way."

[parts]
eye_front  = { kind = "enemy_radar", facing = "front" }
eye_right  = { kind = "enemy_radar", facing = "right" }
eye_back   = { kind = "enemy_radar", facing = "back" }
eye_left   = { kind = "enemy_radar", facing = "left" }
flee_back  = { kind = "thruster", facing = "back", in = ["eye_front"] }
flee_left  = { kind = "thruster", facing = "left", in = ["eye_right"] }
flee_front = { kind = "thruster", facing = "front", in = ["eye_back"] }
flee_right = { kind = "thruster", facing = "right", in = ["eye_left"] }
