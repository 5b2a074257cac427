robug = 2
name = "Stalker"
about = "The sixth rung, bred to beat Duellist. It turns on an enemy at its side. In Words tells the rest."

[parts]
and10 = { kind = "and", in = ["nor4", "m1"] }
and13 = { kind = "and", in = ["enemy_radar_right", "not2--and13"] }
and14 = { kind = "and", in = ["not1--and14", "bumper_right", "gun_ready"] }
and2 = { kind = "and", in = ["m0", "enemy_radar_right"] }
and2--and12 = { kind = "and", in = ["not2--and12", "enemy_radar_left"] }
and3 = { kind = "and", in = ["!in_cover", "missile_sensor_front", "hit_sensor_left", "m0"] }
and4 = { kind = "and", in = ["hit_sensor_right", "not1--and14"] }
and6 = { kind = "and", in = ["missile_sensor_back", "not2--and5"] }
and7 = { kind = "and", in = ["enemy_radar_front", "!missile_sensor_right"] }
and8 = { kind = "and", in = ["missile_sensor_right", "!friend_radar_right"] }
and9 = { kind = "and", in = ["enemy_radar_left", "not2--and13"] }
bumper_front = { kind = "bumper", facing = "front" }
bumper_right = { kind = "bumper", facing = "right" }
enemy_radar_back = { kind = "enemy_radar", facing = "back" }
enemy_radar_front = { kind = "enemy_radar", facing = "front" }
enemy_radar_left = { kind = "enemy_radar", facing = "left" }
enemy_radar_right = { kind = "enemy_radar", facing = "right" }
friend_radar_front = { kind = "friend_radar", facing = "front" }
friend_radar_right = { kind = "friend_radar", facing = "right" }
gun_front = { kind = "gun", facing = "front", in = ["or16"] }
gun_ready = { kind = "gun_ready" }
hit_sensor_back = { kind = "hit_sensor", facing = "back" }
hit_sensor_left = { kind = "hit_sensor", facing = "left" }
hit_sensor_right = { kind = "hit_sensor", facing = "right" }
hurt = { kind = "hurt" }
in_cover = { kind = "in_cover" }
m0 = { kind = "delay", in = ["or21"] }
m1 = { kind = "delay", in = ["or22"] }
missile_sensor_back = { kind = "missile_sensor", facing = "back" }
missile_sensor_front = { kind = "missile_sensor", facing = "front" }
missile_sensor_right = { kind = "missile_sensor", facing = "right" }
nand = { kind = "nand", in = ["bumper_front", "not2--and5", "not2--and13"] }
nor = { kind = "nor", in = ["not2--and13", "enemy_radar_back"] }
nor2 = { kind = "nor", in = ["not2--and12", "gun_ready"] }
nor3 = { kind = "nor", in = ["m1", "nand"] }
nor4 = { kind = "nor", in = ["enemy_radar_right", "friend_radar_front"] }
not1--and14 = { kind = "not", in = ["hurt"] }
not2--and12 = { kind = "not", in = ["hit_sensor_back"] }
not2--and13 = { kind = "not", in = ["enemy_radar_front"] }
not2--and5 = { kind = "not", in = ["m0"] }
or16 = { kind = "or", in = ["nor", "and10"] }
or17 = { kind = "or", in = ["and3", "bumper_right", "and14"] }
or18 = { kind = "or", in = ["m0", "nor2"] }
or19 = { kind = "or", in = ["and6", "and9", "enemy_radar_back"] }
or20 = { kind = "or", in = ["enemy_radar_right", "and4", "nor3", "and13"] }
or21 = { kind = "or", in = ["and8", "hit_sensor_left", "and2--and12"] }
or22 = { kind = "or", in = ["and2", "m0"] }
rotate_left = { kind = "rotate_left", in = ["or19"] }
rotate_left2 = { kind = "rotate_left", in = ["enemy_radar_back"] }
rotate_right = { kind = "rotate_right", in = ["or20"] }
thruster_back = { kind = "thruster", facing = "back", in = ["or18"] }
thruster_front = { kind = "thruster", facing = "front", in = ["or17"] }
thruster_right = { kind = "thruster", facing = "right", in = ["and7"] }
