robug = 2
name = "Animal"
about = "The second rung. Like Dumb, but it turns on whoever hurts it, and bears a grudge: for a while after, it watches its flanks and goes for the enemy there."

[parts]
about = { kind = "rotate_left", in = ["@face_back"], at = [117, 35], label = "turn round" }
busy = { kind = "or", in = ["@enemy", "@facing"], at = [75, 41], label = "busy" }
coin1 = { kind = "random", at = [50, 40] }
coin2 = { kind = "random", at = [50, 45] }
coin3 = { kind = "random", at = [57, 46] }
coin4 = { kind = "random", at = [4, 36] }
coin5 = { kind = "random", at = [4, 41] }
cross = { kind = "or", in = ["@stung", "still_cross"], at = [33, 35] }
enemy = { kind = "enemy_radar", facing = "front", at = [4, 11], label = "enemy ahead" }
enemy_left = { kind = "enemy_radar", facing = "left", at = [65, 10] }
enemy_right = { kind = "enemy_radar", facing = "right", at = [65, 17] }
face_back = { kind = "and", in = ["@hit_back", "@no_enemy"], at = [65, 23], label = "face back" }
face_left = { kind = "and", in = ["want_left", "@no_enemy"], at = [109, 6], label = "face left" }
face_right = { kind = "and", in = ["foe_right", "no_left"], at = [109, 11], label = "face right" }
facing = { kind = "or", in = ["face_left", "face_right"], at = [116, 7], label = "turning" }
foe_right = { kind = "or", in = ["@hit_right", "quarry_right"], at = [98, 17] }
forgets = { kind = "and", in = ["coin4", "coin5", "@whim"], at = [15, 37], label = "1 tick in 32" }
go = { kind = "on", at = [105, 45] }
grudge = { kind = "delay", in = ["cross"], at = [40, 35], label = "grudge" }
gun = { kind = "gun", facing = "front", in = ["enemy"], at = [12, 6], label = "fire!" }
heads = { kind = "random", at = [82, 44], label = "which side?" }
hit_back = { kind = "hit_sensor", facing = "back", at = [34, 21], label = "hit, back" }
hit_front = { kind = "hit_sensor", facing = "front", at = [34, 16], label = "hit, front" }
hit_in_line = { kind = "or", in = ["hit_front", "hit_back"], at = [42, 17] }
hit_left = { kind = "hit_sensor", facing = "left", at = [34, 6], label = "hit, left" }
hit_right = { kind = "hit_sensor", facing = "right", at = [34, 11], label = "hit, right" }
left = { kind = "rotate_left", in = ["turn_left"], at = [117, 40] }
maybe = { kind = "and", in = ["coin1", "coin2"], at = [57, 41], label = "1 tick in 4" }
motor = { kind = "thruster", facing = "front", in = ["go"], at = [117, 45], label = "always forward" }
no_enemy = { kind = "not", in = ["enemy"], at = [12, 11], label = "no enemy ahead" }
no_left = { kind = "nor", in = ["want_left", "@enemy"], at = [98, 12] }
nose = { kind = "bumper", facing = "front", at = [50, 35], label = "blocked?" }
quarry_left = { kind = "and", in = ["enemy_left", "@grudge"], at = [76, 11], label = "quarry left" }
quarry_right = { kind = "and", in = ["enemy_right", "@grudge"], at = [87, 18], label = "quarry right" }
restless = { kind = "or", in = ["nose", "whim"], at = [75, 36], label = "reason to turn" }
right = { kind = "rotate_right", in = ["turn_right"], at = [117, 50] }
still_cross = { kind = "and", in = ["grudge", "!forgets"], at = [22, 36] }
stray = { kind = "and", in = ["restless", "!busy"], at = [82, 37], label = "wander" }
stray_left = { kind = "and", in = ["stray", "heads"], at = [90, 38], label = "wander left" }
stray_right = { kind = "and", in = ["stray", "!heads"], at = [90, 43], label = "wander right" }
stung = { kind = "or", in = ["hit_left", "hit_right", "hit_in_line"], at = [50, 11], label = "attacked" }
turn_left = { kind = "or", in = ["@stray_left", "@face_left"], at = [105, 40] }
turn_right = { kind = "or", in = ["@stray_right", "@face_right"], at = [105, 50] }
want_left = { kind = "or", in = ["@hit_left", "quarry_left", "@hit_back"], at = [87, 11] }
whim = { kind = "and", in = ["maybe", "coin3"], at = [64, 42], label = "1 tick in 8" }

[[notes]]
at = [0, 0]
size = [28, 15]
text = "Fire at an enemy ahead"

[[notes]]
at = [30, 0]
size = [24, 25]
text = "Notice hits"

[[notes]]
at = [56, 0]
size = [64, 27]
text = "Turn to face an attacker"

[[notes]]
at = [0, 29]
size = [44, 16]
text = "Bear a grudge for a while"

[[notes]]
at = [46, 29]
size = [48, 21]
text = "Otherwise wander"

[[notes]]
at = [96, 29]
size = [25, 25]
text = "Walk and turn"
