robug = 2
name = "Veteran"
about = "The seventh rung, bred to beat Stalker. It turns on an enemy at its side. In Words tells the rest."

[parts]
and1 = { kind = "and", in = ["m0", "friend_radar_front"] }
and10 = { kind = "and", in = ["not1--and10", "coin1"] }
and12 = { kind = "and", in = ["enemy_radar_back", "not2--and12"] }
and3 = { kind = "and", in = ["!friend_radar_left", "bumper_right", "m2"] }
and5 = { kind = "and", in = ["enemy_radar_front", "xor"] }
and6 = { kind = "and", in = ["m0", "not2--and12"] }
and9 = { kind = "and", in = ["m2", "missile_sensor_front"] }
bumper_front = { kind = "bumper", facing = "front" }
bumper_right = { kind = "bumper", facing = "right" }
coin1 = { kind = "random" }
coin3 = { kind = "random" }
enemy_radar_back = { kind = "enemy_radar", facing = "back" }
enemy_radar_front = { kind = "enemy_radar", facing = "front" }
enemy_radar_left = { kind = "enemy_radar", facing = "left" }
enemy_radar_right = { kind = "enemy_radar", facing = "right" }
friend_radar_front = { kind = "friend_radar", facing = "front" }
friend_radar_left = { kind = "friend_radar", facing = "left" }
gun_front = { kind = "gun", facing = "front", in = ["or15"] }
hit_sensor_back = { kind = "hit_sensor", facing = "back" }
hit_sensor_left = { kind = "hit_sensor", facing = "left" }
in_cover = { kind = "in_cover" }
m0 = { kind = "delay", in = ["or20"] }
m1 = { kind = "delay", in = ["or21"] }
m2 = { kind = "delay", in = ["!missile_sensor_front"] }
missile_sensor_back = { kind = "missile_sensor", facing = "back" }
missile_sensor_front = { kind = "missile_sensor", facing = "front" }
missile_sensor_left = { kind = "missile_sensor", facing = "left" }
missile_sensor_right = { kind = "missile_sensor", facing = "right" }
nand = { kind = "nand", in = ["m0", "enemy_radar_left", "not1--and10"] }
nand2 = { kind = "nand", in = ["missile_sensor_front", "m0"] }
nand3 = { kind = "nand", in = ["bumper_front", "not2--and4", "not2--and12"] }
nor = { kind = "nor", in = ["coin3", "nand"] }
nor2 = { kind = "nor", in = ["in_cover", "nand2"] }
nor3 = { kind = "nor", in = ["m1", "nand3"] }
nor4 = { kind = "nor", in = ["enemy_radar_right", "friend_radar_front"] }
not1--and10 = { kind = "not", in = ["hit_sensor_back"] }
not2--and12 = { kind = "not", in = ["enemy_radar_front"] }
not2--and4 = { kind = "nor", in = ["m0", "nor2"] }
or15 = { kind = "or", in = ["nor4", "enemy_radar_front"] }
or16 = { kind = "or", in = ["nor2", "and3"] }
or17 = { kind = "or", in = ["bumper_right", "nor", "missile_sensor_back"] }
or18 = { kind = "or", in = ["missile_sensor_back", "and6", "enemy_radar_back"] }
or20 = { kind = "or", in = ["hit_sensor_left", "and9", "and10", "nor"] }
or21 = { kind = "or", in = ["and1", "and12"] }
or3--or19 = { kind = "or", in = ["missile_sensor_left", "nor3", "enemy_radar_right"] }
rotate_left = { kind = "rotate_left", in = ["or18"] }
rotate_left2 = { kind = "rotate_left", in = ["and12"] }
rotate_right = { kind = "rotate_right", in = ["or3--or19"] }
thruster_back = { kind = "thruster", facing = "back", in = ["or17"] }
thruster_front = { kind = "thruster", facing = "front", in = ["or16"] }
thruster_left = { kind = "thruster", facing = "left", in = ["and12"] }
thruster_right = { kind = "thruster", facing = "right", in = ["and5"] }
xor = { kind = "xor", in = ["or15", "missile_sensor_right"] }
