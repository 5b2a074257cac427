robug = 2
name = "King"
about = "Bred for the hill. It follows its compass, steps round what blocks it, takes food that lies ahead, and has a gun on every side."
[parts]
and1 = { kind = "and", in = ["compass_left","!bumper_left",] }
and2 = { kind = "and", in = ["compass_right","!bumper_right",] }
and3 = { kind = "and", in = ["compass_right","!bumper_right",] }
enemy_radar_front = { kind = "enemy_radar", facing = "front" }
enemy_radar_right = { kind = "enemy_radar", facing = "right" }
enemy_radar_back = { kind = "enemy_radar", facing = "back" }
enemy_radar_left = { kind = "enemy_radar", facing = "left" }
compass_front = { kind = "compass", facing = "front" }
compass_right = { kind = "compass", facing = "right" }
compass_back = { kind = "compass", facing = "back" }
compass_left = { kind = "compass", facing = "left" }
food_radar_front = { kind = "food_radar", facing = "front" }
bumper_front = { kind = "bumper", facing = "front" }
bumper_right = { kind = "bumper", facing = "right" }
bumper_left = { kind = "bumper", facing = "left" }
gun_front = { kind = "gun", facing = "front", in = ["enemy_radar_front"] }
or4 = { kind = "or", in = ["compass_front","food_radar_front",] }
thruster_front = { kind = "thruster", facing = "front", in = ["or4"] }
thruster_back = { kind = "thruster", facing = "back", in = ["compass_back"] }
or5 = { kind = "or", in = ["and1","bumper_front",] }
thruster_left = { kind = "thruster", facing = "left", in = ["or5"] }
thruster_right = { kind = "thruster", facing = "right", in = ["and2"] }
rotate_right = { kind = "rotate_right", in = ["and3"] }
gun_left = { kind = "gun", facing = "left", in = ["enemy_radar_left"] }
gun_right = { kind = "gun", facing = "right", in = ["enemy_radar_right"] }
gun_back = { kind = "gun", facing = "back", in = ["enemy_radar_back"] }
