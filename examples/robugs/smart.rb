robug = 2
name = "Smart"
about = "The third rung. Like Animal, but it joins friends that it sees, and waits in cover, the longer with one in sight. From there it turns on enemies that pass its flanks, who face another way and can hardly see it, so the first shots are free."

[parts]
about = { kind = "rotate_left", in = ["@face_back"], at = [71, 69], label = "turn round" }
astray = { kind = "and", in = ["open_idle", "@maybe"], at = [127, 41], label = "now and then" }
busy = { kind = "or", in = ["@enemy", "@facing"], at = [29, 75], label = "busy" }
coin1 = { kind = "random", at = [4, 74] }
coin2 = { kind = "random", at = [4, 79] }
coin3 = { kind = "random", at = [11, 80] }
coin4 = { kind = "random", at = [4, 38] }
coin5 = { kind = "random", at = [4, 43] }
company = { kind = "or", in = ["friend_left", "friend_right", "friend_in_file"], at = [64, 47], label = "friend in sight" }
covered = { kind = "in_cover", at = [50, 37], label = "in cover?" }
cross = { kind = "or", in = ["@stung", "still_cross"], at = [33, 37] }
enemy = { kind = "enemy_radar", facing = "front", at = [4, 11], label = "enemy ahead" }
enemy_left = { kind = "enemy_radar", facing = "left", at = [65, 6] }
enemy_right = { kind = "enemy_radar", facing = "right", at = [65, 25] }
face_back = { kind = "and", in = ["@hit_back", "@no_enemy"], at = [65, 20], label = "face back" }
face_left = { kind = "and", in = ["want_left", "@no_enemy"], at = [106, 6], label = "face left" }
face_right = { kind = "and", in = ["foe_right", "no_left"], at = [106, 14], label = "face right" }
facing = { kind = "or", in = ["face_left", "face_right"], at = [113, 7], label = "turning" }
foe_right = { kind = "or", in = ["@hit_right", "quarry_right"], at = [95, 13] }
forgets = { kind = "and", in = ["coin4", "coin5", "@whim"], at = [15, 39], label = "1 tick in 32" }
friend_back = { kind = "friend_radar", facing = "back", at = [50, 57] }
friend_front = { kind = "friend_radar", facing = "front", at = [50, 52] }
friend_in_file = { kind = "or", in = ["friend_front", "friend_back"], at = [57, 53] }
friend_left = { kind = "friend_radar", facing = "left", at = [50, 42] }
friend_right = { kind = "friend_radar", facing = "right", at = [50, 47] }
grudge = { kind = "delay", in = ["cross"], at = [40, 37], label = "grudge" }
gun = { kind = "gun", facing = "front", in = ["enemy"], at = [12, 6], label = "fire!" }
heads = { kind = "random", at = [36, 78], label = "which side?" }
hit_back = { kind = "hit_sensor", facing = "back", at = [34, 21], label = "hit, back" }
hit_front = { kind = "hit_sensor", facing = "front", at = [34, 16], label = "hit, front" }
hit_in_line = { kind = "or", in = ["hit_front", "hit_back"], at = [42, 17] }
hit_left = { kind = "hit_sensor", facing = "left", at = [34, 6], label = "hit, left" }
hit_right = { kind = "hit_sensor", facing = "right", at = [34, 11], label = "hit, right" }
itch = { kind = "and", in = ["spur", "@maybe"], at = [93, 49], label = "move on" }
join_left = { kind = "and", in = ["astray", "@friend_left"], at = [139, 37], label = "join left" }
join_right = { kind = "and", in = ["astray", "@friend_right"], at = [139, 42], label = "join right" }
left = { kind = "rotate_left", in = ["turn_left"], at = [71, 74] }
lonely = { kind = "not", in = ["company"], at = [71, 47], label = "alone" }
lurk = { kind = "and", in = ["covered", "!itch"], at = [100, 38], label = "lurking" }
maybe = { kind = "and", in = ["coin1", "coin2"], at = [11, 75], label = "1 tick in 4" }
motor = { kind = "thruster", facing = "front", in = ["!@lurk"], at = [71, 79], label = "forward" }
no_enemy = { kind = "not", in = ["enemy"], at = [12, 11], label = "no enemy ahead" }
no_left = { kind = "nor", in = ["want_left", "@enemy"], at = [95, 8] }
nose = { kind = "bumper", facing = "front", at = [4, 69], label = "blocked?" }
open_idle = { kind = "nor", in = ["@covered", "@busy"], at = [115, 40], label = "idle in the open" }
quarry_left = { kind = "and", in = ["enemy_left", "watchful"], at = [73, 7], label = "quarry left" }
quarry_right = { kind = "and", in = ["enemy_right", "watchful"], at = [73, 14], label = "quarry right" }
restless = { kind = "or", in = ["nose", "whim"], at = [29, 70], label = "reason to turn" }
right = { kind = "rotate_right", in = ["turn_right"], at = [71, 84] }
spur = { kind = "or", in = ["lonely", "@heads"], at = [82, 48] }
still_cross = { kind = "and", in = ["grudge", "!forgets"], at = [22, 38] }
stray = { kind = "and", in = ["restless", "!busy"], at = [36, 71], label = "wander" }
stray_left = { kind = "and", in = ["stray", "heads"], at = [44, 72], label = "wander left" }
stray_right = { kind = "and", in = ["stray", "!heads"], at = [44, 77], label = "wander right" }
stung = { kind = "or", in = ["hit_left", "hit_right", "hit_in_line"], at = [50, 11], label = "attacked" }
turn_left = { kind = "or", in = ["@stray_left", "@join_left", "@face_left"], at = [59, 74] }
turn_right = { kind = "or", in = ["@stray_right", "@join_right", "@face_right"], at = [59, 84] }
want_left = { kind = "or", in = ["@hit_left", "quarry_left", "@hit_back"], at = [84, 7] }
watchful = { kind = "or", in = ["@grudge", "@covered"], at = [65, 15], label = "watchful" }
whim = { kind = "and", in = ["maybe", "coin3"], at = [18, 76], label = "1 tick in 8" }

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
size = [61, 29]
text = "Turn to face an attacker"

[[notes]]
at = [0, 31]
size = [44, 16]
text = "Bear a grudge for a while"

[[notes]]
at = [46, 31]
size = [58, 30]
text = "Lurk in cover, longer near friends"

[[notes]]
at = [106, 31]
size = [37, 15]
text = "Join friends"

[[notes]]
at = [0, 63]
size = [48, 21]
text = "Otherwise wander"

[[notes]]
at = [50, 63]
size = [25, 25]
text = "Walk and turn"
