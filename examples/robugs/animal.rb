robug = 2
name = "Animal"
about = "The second rung. Like Dumb, but it turns on whoever hurts it, and bears a grudge: for a while after, it watches its flanks and goes for the enemy there."

[parts]
about = { kind = "rotate_left", in = ["@face_back"], at = [21, 81], label = "turn round" }
busy = { kind = "or", in = ["@enemy", "@facing"], at = [75, 65], label = "busy" }
coin1 = { kind = "random", at = [50, 64] }
coin2 = { kind = "random", at = [50, 69] }
coin3 = { kind = "random", at = [57, 70] }
coin4 = { kind = "random", at = [4, 60] }
coin5 = { kind = "random", at = [4, 65] }
cross = { kind = "or", in = ["@stung", "still_cross"], at = [33, 59] }
enemy = { kind = "enemy_radar", facing = "front", at = [4, 10], label = "enemy ahead" }
enemy_left = { kind = "enemy_radar", facing = "left", at = [9, 35] }
enemy_right = { kind = "enemy_radar", facing = "right", at = [9, 42] }
face_back = { kind = "and", in = ["@hit_back", "@no_enemy"], at = [9, 48], label = "face back" }
face_left = { kind = "and", in = ["want_left", "@no_enemy"], at = [53, 31], label = "face left" }
face_right = { kind = "and", in = ["foe_right", "no_left"], at = [53, 36], label = "face right" }
facing = { kind = "or", in = ["face_left", "face_right"], at = [60, 32], label = "turning" }
foe_right = { kind = "or", in = ["@hit_right", "quarry_right"], at = [42, 42] }
forgets = { kind = "and", in = ["coin4", "coin5", "@whim"], at = [15, 61], label = "1 tick in 32" }
go = { kind = "on", at = [9, 91] }
grudge = { kind = "delay", in = ["cross"], at = [40, 59], label = "grudge" }
gun = { kind = "gun", facing = "front", in = ["enemy"], at = [12, 5], label = "fire!" }
heads = { kind = "random", at = [82, 68], label = "which side?" }
hit_back = { kind = "hit_sensor", facing = "back", at = [22, 20], label = "hit, back" }
hit_front = { kind = "hit_sensor", facing = "front", at = [22, 15], label = "hit, front" }
hit_in_line = { kind = "or", in = ["hit_front", "hit_back"], at = [30, 16] }
hit_left = { kind = "hit_sensor", facing = "left", at = [22, 5], label = "hit, left" }
hit_right = { kind = "hit_sensor", facing = "right", at = [22, 10], label = "hit, right" }
left = { kind = "rotate_left", in = ["turn_left"], at = [21, 86] }
maybe = { kind = "and", in = ["coin1", "coin2"], at = [57, 65], label = "1 tick in 4" }
motor = { kind = "thruster", facing = "front", in = ["go"], at = [21, 91], label = "always forward" }
no_enemy = { kind = "not", in = ["enemy"], at = [12, 10], label = "no enemy ahead" }
no_left = { kind = "nor", in = ["want_left", "@enemy"], at = [42, 37] }
nose = { kind = "bumper", facing = "front", at = [50, 59], label = "blocked?" }
quarry_left = { kind = "and", in = ["enemy_left", "@grudge"], at = [20, 36], label = "quarry left" }
quarry_right = { kind = "and", in = ["enemy_right", "@grudge"], at = [31, 43], label = "quarry right" }
restless = { kind = "or", in = ["nose", "whim"], at = [75, 60], label = "reason to turn" }
right = { kind = "rotate_right", in = ["turn_right"], at = [21, 96] }
still_cross = { kind = "and", in = ["grudge", "!forgets"], at = [22, 60] }
stray = { kind = "and", in = ["restless", "!busy"], at = [82, 61], label = "wander" }
stray_left = { kind = "and", in = ["stray", "heads"], at = [90, 62], label = "wander left" }
stray_right = { kind = "and", in = ["stray", "!heads"], at = [90, 67], label = "wander right" }
stung = { kind = "or", in = ["hit_left", "hit_right", "hit_in_line"], at = [38, 10], label = "attacked" }
turn_left = { kind = "or", in = ["@stray_left", "@face_left"], at = [9, 86] }
turn_right = { kind = "or", in = ["@stray_right", "@face_right"], at = [9, 96] }
want_left = { kind = "or", in = ["@hit_left", "quarry_left", "@hit_back"], at = [31, 36] }
whim = { kind = "and", in = ["maybe", "coin3"], at = [64, 66], label = "1 tick in 8" }

[[notes]]
at = [0, 0]
size = [16, 14]
text = "Fire at an enemy ahead"

[[notes]]
at = [18, 0]
size = [24, 24]
text = "Notice hits"

[[notes]]
at = [0, 26]
size = [64, 26]
text = "Turn to face an attacker"

[[notes]]
at = [0, 54]
size = [44, 15]
text = "Bear a grudge for a while"

[[notes]]
at = [46, 54]
size = [48, 20]
text = "Otherwise wander"

[[notes]]
at = [0, 76]
size = [25, 24]
text = "Walk and turn"
