robug = 1

[parts]
on = { kind = "on" }
thruster_front = { kind = "thruster", facing = "front", in = ["on"] }
enemy_radar_left = { kind = "enemy_radar", facing = "left" }
gun_left = { kind = "gun", facing = "left", in = ["enemy_radar_left"] }
enemy_radar_right = { kind = "enemy_radar", facing = "right" }
gun_right = { kind = "gun", facing = "right", in = ["enemy_radar_right"] }
