robug = 2
name = "Smart"
about = "The third rung. Like Animal, but it joins friends that it sees, and waits in cover, the longer with one in sight. From there it turns on enemies that pass its flanks, who face another way and can hardly see it, so the first shots are free."

[parts]
about = { kind = "rotate_left", in = ["@face_back"], at = [110, 66], label = "turn round" }
astray = { kind = "and", in = ["open_idle", "@maybe"], at = [21, 70], label = "now and then" }
busy = { kind = "or", in = ["@enemy", "@facing"], at = [68, 72], label = "busy" }
coin1 = { kind = "random", at = [43, 71] }
coin2 = { kind = "random", at = [43, 76] }
coin3 = { kind = "random", at = [50, 77] }
coin4 = { kind = "random", at = [4, 36] }
coin5 = { kind = "random", at = [4, 41] }
company = { kind = "or", in = ["friend_left", "friend_right", "friend_in_file"], at = [64, 45], label = "friend in sight" }
covered = { kind = "in_cover", at = [50, 35], label = "in cover?" }
cross = { kind = "or", in = ["@stung", "still_cross"], at = [33, 35] }
enemy = { kind = "enemy_radar", facing = "front", at = [4, 10], label = "enemy ahead" }
enemy_left = { kind = "enemy_radar", facing = "left", at = [53, 5] }
enemy_right = { kind = "enemy_radar", facing = "right", at = [53, 24] }
face_back = { kind = "and", in = ["@hit_back", "@no_enemy"], at = [53, 19], label = "face back" }
face_left = { kind = "and", in = ["want_left", "@no_enemy"], at = [94, 5], label = "face left" }
face_right = { kind = "and", in = ["foe_right", "no_left"], at = [94, 13], label = "face right" }
facing = { kind = "or", in = ["face_left", "face_right"], at = [101, 6], label = "turning" }
foe_right = { kind = "or", in = ["@hit_right", "quarry_right"], at = [83, 12] }
forgets = { kind = "and", in = ["coin4", "coin5", "@whim"], at = [15, 37], label = "1 tick in 32" }
friend_back = { kind = "friend_radar", facing = "back", at = [50, 55] }
friend_front = { kind = "friend_radar", facing = "front", at = [50, 50] }
friend_in_file = { kind = "or", in = ["friend_front", "friend_back"], at = [57, 51] }
friend_left = { kind = "friend_radar", facing = "left", at = [50, 40] }
friend_right = { kind = "friend_radar", facing = "right", at = [50, 45] }
grudge = { kind = "delay", in = ["cross"], at = [40, 35], label = "grudge" }
gun = { kind = "gun", facing = "front", in = ["enemy"], at = [12, 5], label = "fire!" }
heads = { kind = "random", at = [75, 75], label = "which side?" }
hit_back = { kind = "hit_sensor", facing = "back", at = [22, 20], label = "hit, back" }
hit_front = { kind = "hit_sensor", facing = "front", at = [22, 15], label = "hit, front" }
hit_in_line = { kind = "or", in = ["hit_front", "hit_back"], at = [30, 16] }
hit_left = { kind = "hit_sensor", facing = "left", at = [22, 5], label = "hit, left" }
hit_right = { kind = "hit_sensor", facing = "right", at = [22, 10], label = "hit, right" }
itch = { kind = "and", in = ["spur", "@maybe"], at = [93, 47], label = "move on" }
join_left = { kind = "and", in = ["astray", "@friend_left"], at = [33, 66], label = "join left" }
join_right = { kind = "and", in = ["astray", "@friend_right"], at = [33, 71], label = "join right" }
left = { kind = "rotate_left", in = ["turn_left"], at = [110, 71] }
lonely = { kind = "not", in = ["company"], at = [71, 45], label = "alone" }
lurk = { kind = "and", in = ["covered", "!itch"], at = [100, 36], label = "lurking" }
maybe = { kind = "and", in = ["coin1", "coin2"], at = [50, 72], label = "1 tick in 4" }
motor = { kind = "thruster", facing = "front", in = ["!@lurk"], at = [110, 76], label = "forward" }
no_enemy = { kind = "not", in = ["enemy"], at = [12, 10], label = "no enemy ahead" }
no_left = { kind = "nor", in = ["want_left", "@enemy"], at = [83, 7] }
nose = { kind = "bumper", facing = "front", at = [43, 66], label = "blocked?" }
open_idle = { kind = "nor", in = ["@covered", "@busy"], at = [9, 69], label = "idle in the open" }
quarry_left = { kind = "and", in = ["enemy_left", "watchful"], at = [61, 6], label = "quarry left" }
quarry_right = { kind = "and", in = ["enemy_right", "watchful"], at = [61, 13], label = "quarry right" }
restless = { kind = "or", in = ["nose", "whim"], at = [68, 67], label = "reason to turn" }
right = { kind = "rotate_right", in = ["turn_right"], at = [110, 81] }
spur = { kind = "or", in = ["lonely", "@heads"], at = [82, 46] }
still_cross = { kind = "and", in = ["grudge", "!forgets"], at = [22, 36] }
stray = { kind = "and", in = ["restless", "!busy"], at = [75, 68], label = "wander" }
stray_left = { kind = "and", in = ["stray", "heads"], at = [83, 69], label = "wander left" }
stray_right = { kind = "and", in = ["stray", "!heads"], at = [83, 74], label = "wander right" }
stung = { kind = "or", in = ["hit_left", "hit_right", "hit_in_line"], at = [38, 10], label = "attacked" }
turn_left = { kind = "or", in = ["@stray_left", "@join_left", "@face_left"], at = [98, 71] }
turn_right = { kind = "or", in = ["@stray_right", "@join_right", "@face_right"], at = [98, 81] }
want_left = { kind = "or", in = ["@hit_left", "quarry_left", "@hit_back"], at = [72, 6] }
watchful = { kind = "or", in = ["@grudge", "@covered"], at = [53, 14], label = "watchful" }
whim = { kind = "and", in = ["maybe", "coin3"], at = [57, 73], label = "1 tick in 8" }

[[notes]]
at = [0, 0]
size = [16, 14]
text = "Fire at an enemy ahead"

[[notes]]
at = [18, 0]
size = [24, 24]
text = "Notice hits"

[[notes]]
at = [44, 0]
size = [61, 28]
text = "Turn to face an attacker"

[[notes]]
at = [0, 30]
size = [44, 15]
text = "Bear a grudge for a while"

[[notes]]
at = [46, 30]
size = [58, 29]
text = "Lurk in cover, longer near friends"

[[notes]]
at = [0, 61]
size = [37, 14]
text = "Join friends"

[[notes]]
at = [39, 61]
size = [48, 20]
text = "Otherwise wander"

[[notes]]
at = [89, 61]
size = [25, 24]
text = "Walk and turn"
