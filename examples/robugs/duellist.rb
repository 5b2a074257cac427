robug = 2
name = "Duellist"
about = "The fifth rung, bred from reflexes alone. It turns on an enemy at its side. In Words tells the rest."

[parts]
and2--and6 = { kind = "nor", in = ["not", "enemy_radar_front"] }
and2--and9 = { kind = "nor", in = ["not2--and3", "gun_ready"] }
and3 = { kind = "and", in = ["bumper_right", "not2--and3"] }
and3--and4 = { kind = "nor", in = ["missile_sensor_right", "nand"] }
and4 = { kind = "and", in = ["and3--and4", "missile_sensor_left"] }
and5 = { kind = "and", in = ["enemy_radar_left", "!enemy_radar_front"] }
and6 = { kind = "and", in = ["and2--and6", "friend_radar_right", "friend_radar_left"] }
and8 = { kind = "and", in = ["enemy_radar_back", "friend_radar_back"] }
and9 = { kind = "and", in = ["and2--and9", "enemy_radar_left", "bumper_right"] }
bumper_right = { kind = "bumper", facing = "right" }
coin1 = { kind = "random" }
enemy_radar_back = { kind = "enemy_radar", facing = "back" }
enemy_radar_front = { kind = "enemy_radar", facing = "front" }
enemy_radar_left = { kind = "enemy_radar", facing = "left" }
enemy_radar_right = { kind = "enemy_radar", facing = "right" }
friend_radar_back = { kind = "friend_radar", facing = "back" }
friend_radar_left = { kind = "friend_radar", facing = "left" }
friend_radar_right = { kind = "friend_radar", facing = "right" }
gun_front = { kind = "gun", facing = "front", in = ["enemy_radar_front"] }
gun_ready = { kind = "gun_ready" }
hit_sensor_back = { kind = "hit_sensor", facing = "back" }
hit_sensor_left = { kind = "hit_sensor", facing = "left" }
hurt = { kind = "hurt" }
missile_sensor_back = { kind = "missile_sensor", facing = "back" }
missile_sensor_front = { kind = "missile_sensor", facing = "front" }
missile_sensor_left = { kind = "missile_sensor", facing = "left" }
missile_sensor_right = { kind = "missile_sensor", facing = "right" }
nand = { kind = "nand", in = ["hurt", "coin1"] }
nor = { kind = "nor", in = ["hit_sensor_left", "not"] }
nor2 = { kind = "nor", in = ["not2", "missile_sensor_back"] }
nor3 = { kind = "nor", in = ["not2", "hurt"] }
not = { kind = "not", in = ["enemy_radar_right"] }
not2 = { kind = "not", in = ["missile_sensor_front"] }
not2--and3 = { kind = "not", in = ["hit_sensor_back"] }
or13 = { kind = "or", in = ["and3", "nor3"] }
or14 = { kind = "or", in = ["and4", "nor2", "nor3"] }
or15 = { kind = "or", in = ["and5", "enemy_radar_back"] }
or16 = { kind = "or", in = ["nor", "and6"] }
rotate_left = { kind = "rotate_left", in = ["or15"] }
rotate_left2 = { kind = "rotate_left", in = ["enemy_radar_back"] }
rotate_right = { kind = "rotate_right", in = ["or16"] }
thruster_back = { kind = "thruster", facing = "back", in = ["and9"] }
thruster_front = { kind = "thruster", facing = "front", in = ["or13"] }
thruster_left = { kind = "thruster", facing = "left", in = ["and8"] }
thruster_right = { kind = "thruster", facing = "right", in = ["or14"] }
