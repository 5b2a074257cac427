robug = 2
name = "Stalker"
about = "The sixth rung, bred to beat Duellist. It turns on an enemy at its side, and remembers a contact for a moment after the radar has lost it. In Words tells the rest."

[parts]
and10 = { kind = "and", in = ["enemy_radar_back", "not2--and10"] }
and12 = { kind = "and", in = ["nand", "coin1"] }
and13 = { kind = "and", in = ["coin3", "hit_sensor_back"] }
and14 = { kind = "and", in = ["enemy_radar_left", "m0", "nor5"] }
and2 = { kind = "and", in = ["m0", "friend_radar_front"] }
and3 = { kind = "and", in = ["!in_cover", "missile_sensor_front", "hit_sensor_left", "m0"] }
and4 = { kind = "and", in = ["hit_sensor_right", "!hurt", "m0"] }
and8 = { kind = "and", in = ["m0", "not2--and10"] }
bumper_front = { kind = "bumper", facing = "front" }
coin1 = { kind = "random" }
coin3 = { kind = "random" }
enemy_radar_back = { kind = "enemy_radar", facing = "back" }
enemy_radar_front = { kind = "enemy_radar", facing = "front" }
enemy_radar_left = { kind = "enemy_radar", facing = "left" }
enemy_radar_right = { kind = "enemy_radar", facing = "right" }
friend_radar_front = { kind = "friend_radar", facing = "front" }
gun_front = { kind = "gun", facing = "front", in = ["or15"] }
hit_sensor_back = { kind = "hit_sensor", facing = "back" }
hit_sensor_left = { kind = "hit_sensor", facing = "left" }
hit_sensor_right = { kind = "hit_sensor", facing = "right" }
hurt = { kind = "hurt" }
in_cover = { kind = "in_cover" }
m0 = { kind = "delay", in = ["or21"] }
m1 = { kind = "delay", in = ["or22"] }
missile_sensor_back = { kind = "missile_sensor", facing = "back" }
missile_sensor_front = { kind = "missile_sensor", facing = "front" }
missile_sensor_left = { kind = "missile_sensor", facing = "left" }
missile_sensor_right = { kind = "missile_sensor", facing = "right" }
nand = { kind = "nand", in = ["hit_sensor_back", "coin1"] }
nand2 = { kind = "nand", in = ["!m0", "bumper_front", "not2--and10"] }
nor = { kind = "nor", in = ["enemy_radar_back", "not2--and10"] }
nor2 = { kind = "nor", in = ["m1", "nand2"] }
nor3 = { kind = "nor", in = ["not2--and10", "missile_sensor_right"] }
nor4 = { kind = "nor", in = ["enemy_radar_right", "friend_radar_front"] }
nor5 = { kind = "nor", in = ["hit_sensor_back", "coin3"] }
not2--and10 = { kind = "not", in = ["enemy_radar_front"] }
or15 = { kind = "or", in = ["nor", "nor4"] }
or17 = { kind = "or", in = ["missile_sensor_back", "and13"] }
or18 = { kind = "or", in = ["nor3", "hit_sensor_right"] }
or19 = { kind = "or", in = ["missile_sensor_back", "and8", "enemy_radar_back"] }
or21 = { kind = "or", in = ["hit_sensor_left", "and12", "and14"] }
or22 = { kind = "or", in = ["and2", "m0"] }
or4--or20 = { kind = "or", in = ["missile_sensor_left", "and4", "nor2", "enemy_radar_right"] }
rotate_left = { kind = "rotate_left", in = ["or19"] }
rotate_left2 = { kind = "rotate_left", in = ["and10"] }
rotate_right = { kind = "rotate_right", in = ["or4--or20"] }
thruster_back = { kind = "thruster", facing = "back", in = ["or17"] }
thruster_front = { kind = "thruster", facing = "front", in = ["and3"] }
thruster_right = { kind = "thruster", facing = "right", in = ["or18"] }
