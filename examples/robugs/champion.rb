robug = 2
name = "Champion"
about = "The top rung, bred to beat Veteran. It turns on an enemy at its side. In Words tells the rest."

[parts]
and1 = { kind = "and", in = ["enemy_radar_front", "!enemy_radar_back"] }
and10 = { kind = "and", in = ["enemy_radar_right", "not2--and10"] }
and12 = { kind = "and", in = ["hit_sensor_left", "missile_sensor_front", "not1--and12", "and13"] }
and13 = { kind = "and", in = ["m0", "friend_radar_front"] }
and14 = { kind = "and", in = ["not1--and12", "bumper_back"] }
and15 = { kind = "and", in = ["friend_radar_back", "bumper_left"] }
and2 = { kind = "and", in = ["m2", "!enemy_radar_left"] }
and3 = { kind = "and", in = ["and3--and3", "m0"] }
and3--and3 = { kind = "nor", in = ["in_cover", "nand2"] }
and5 = { kind = "and", in = ["!bumper_back", "friend_radar_back"] }
and7 = { kind = "and", in = ["m2", "missile_sensor_front"] }
and8 = { kind = "and", in = ["coin1", "!hit_sensor_back", "m1"] }
bumper_back = { kind = "bumper", facing = "back" }
bumper_left = { kind = "bumper", facing = "left" }
bumper_right = { kind = "bumper", facing = "right" }
coin1 = { kind = "random" }
coin3 = { kind = "random" }
enemy_radar_back = { kind = "enemy_radar", facing = "back" }
enemy_radar_front = { kind = "enemy_radar", facing = "front" }
enemy_radar_left = { kind = "enemy_radar", facing = "left" }
enemy_radar_right = { kind = "enemy_radar", facing = "right" }
friend_radar_back = { kind = "friend_radar", facing = "back" }
friend_radar_front = { kind = "friend_radar", facing = "front" }
friend_radar_left = { kind = "friend_radar", facing = "left" }
gun_front = { kind = "gun", facing = "front", in = ["or16"] }
hit_sensor_back = { kind = "hit_sensor", facing = "back" }
hit_sensor_left = { kind = "hit_sensor", facing = "left" }
hit_sensor_right = { kind = "hit_sensor", facing = "right" }
in_cover = { kind = "in_cover" }
m0 = { kind = "delay", in = ["or22"] }
m1 = { kind = "delay", in = ["or23"] }
m2 = { kind = "delay", in = ["and13"] }
missile_sensor_back = { kind = "missile_sensor", facing = "back" }
missile_sensor_front = { kind = "missile_sensor", facing = "front" }
missile_sensor_left = { kind = "missile_sensor", facing = "left" }
nand = { kind = "nand", in = ["m0", "enemy_radar_left"] }
nand2 = { kind = "nand", in = ["hit_sensor_left", "missile_sensor_front"] }
nand3 = { kind = "nand", in = ["bumper_right", "m0"] }
nor = { kind = "nor", in = ["coin3", "nand", "hit_sensor_back"] }
nor2 = { kind = "nor", in = ["friend_radar_left", "nand3"] }
nor3 = { kind = "nor", in = ["not", "enemy_radar_front"] }
nor4 = { kind = "nor", in = ["missile_sensor_back", "not"] }
not = { kind = "not", in = ["m0"] }
not1--and12 = { kind = "not", in = ["m1"] }
not2--and10 = { kind = "nor", in = ["and13", "friend_radar_front"] }
or16 = { kind = "or", in = ["and1", "not2--and10"] }
or17 = { kind = "or", in = ["and3", "nor2", "and15"] }
or18 = { kind = "or", in = ["missile_sensor_back", "enemy_radar_right", "enemy_radar_left"] }
or19 = { kind = "or", in = ["and5", "hit_sensor_right"] }
or20 = { kind = "or", in = ["missile_sensor_back", "nor3", "enemy_radar_back", "and12"] }
or21 = { kind = "or", in = ["missile_sensor_left", "enemy_radar_right", "and10"] }
or22 = { kind = "or", in = ["hit_sensor_left", "and7", "and8", "nor"] }
or23 = { kind = "or", in = ["and2", "nor4"] }
rotate_left = { kind = "rotate_left", in = ["or20"] }
rotate_left2 = { kind = "rotate_left", in = ["enemy_radar_back"] }
rotate_right = { kind = "rotate_right", in = ["or21"] }
thruster_back = { kind = "thruster", facing = "back", in = ["or18"] }
thruster_front = { kind = "thruster", facing = "front", in = ["or17"] }
thruster_left = { kind = "thruster", facing = "left", in = ["and14"] }
thruster_right = { kind = "thruster", facing = "right", in = ["or19"] }
