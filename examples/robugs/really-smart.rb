robug = 2
name = "Really Smart"
about = "The top rung. Like Smart, but a missile that misses angers it too. It steps out of the lane when one is coming, when its gun is empty and when it is badly hurt, and steps back only once it is loaded and well."

[parts]
about = { kind = "rotate_left", in = ["@face_back"], at = [71, 108], label = "turn round" }
aside = { kind = "delay", in = ["next_aside"], at = [117, 63], label = "stepped aside" }
astray = { kind = "and", in = ["open_idle", "@maybe"], at = [81, 81], label = "now and then" }
attack_back = { kind = "or", in = ["hit_back", "shot_back"], at = [29, 36], label = "attack, back" }
attack_front = { kind = "or", in = ["hit_front", "dodge"], at = [29, 26], label = "attack, front" }
attack_in_line = { kind = "or", in = ["attack_front", "attack_back"], at = [36, 27] }
attack_left = { kind = "or", in = ["hit_left", "shot_left"], at = [29, 6], label = "attack, left" }
attack_right = { kind = "or", in = ["hit_right", "shot_right"], at = [29, 16], label = "attack, right" }
busy = { kind = "or", in = ["@enemy", "@facing", "@aside"], at = [29, 114], label = "busy" }
coin1 = { kind = "random", at = [4, 113] }
coin2 = { kind = "random", at = [4, 118] }
coin3 = { kind = "random", at = [11, 119] }
coin4 = { kind = "random", at = [4, 52] }
coin5 = { kind = "random", at = [4, 57] }
come_back = { kind = "and", in = ["aside", "fighting_fit"], at = [72, 64], label = "come back" }
company = { kind = "or", in = ["friend_left", "friend_right", "friend_in_file"], at = [18, 87], label = "friend in sight" }
covered = { kind = "in_cover", at = [4, 77], label = "in cover?" }
cross = { kind = "or", in = ["@stung", "still_cross"], at = [33, 51] }
danger = { kind = "or", in = ["@dodge", "duck"], at = [96, 56], label = "danger" }
dodge = { kind = "missile_sensor", facing = "front", at = [22, 30], label = "missile ahead" }
duck = { kind = "and", in = ["refilling", "@enemy"], at = [85, 57], label = "duck to reload" }
enemy = { kind = "enemy_radar", facing = "front", at = [4, 10], label = "enemy ahead" }
enemy_left = { kind = "enemy_radar", facing = "left", at = [58, 5] }
enemy_right = { kind = "enemy_radar", facing = "right", at = [58, 24] }
face_back = { kind = "and", in = ["@attack_back", "@no_enemy"], at = [58, 19], label = "face back" }
face_left = { kind = "and", in = ["want_left", "@no_enemy"], at = [99, 5], label = "face left" }
face_right = { kind = "and", in = ["foe_right", "no_left"], at = [99, 13], label = "face right" }
facing = { kind = "or", in = ["face_left", "face_right"], at = [106, 6], label = "turning" }
fighting_fit = { kind = "nor", in = ["loading", "wounded"], at = [64, 65], label = "loaded and well" }
flee = { kind = "and", in = ["wounded", "@enemy"], at = [96, 61], label = "too hurt to fight" }
foe_right = { kind = "or", in = ["@attack_right", "quarry_right"], at = [88, 12] }
forgets = { kind = "and", in = ["coin4", "coin5", "@whim"], at = [15, 53], label = "1 tick in 32" }
friend_back = { kind = "friend_radar", facing = "back", at = [4, 97] }
friend_front = { kind = "friend_radar", facing = "front", at = [4, 92] }
friend_in_file = { kind = "or", in = ["friend_front", "friend_back"], at = [11, 93] }
friend_left = { kind = "friend_radar", facing = "left", at = [4, 82] }
friend_right = { kind = "friend_radar", facing = "right", at = [4, 87] }
grudge = { kind = "delay", in = ["cross"], at = [40, 51], label = "grudge" }
gun = { kind = "gun", facing = "front", in = ["enemy"], at = [12, 5], label = "fire!" }
heads = { kind = "random", at = [36, 117], label = "which side?" }
hit_back = { kind = "hit_sensor", facing = "back", at = [22, 35], label = "hit, back" }
hit_front = { kind = "hit_sensor", facing = "front", at = [22, 25], label = "hit, front" }
hit_left = { kind = "hit_sensor", facing = "left", at = [22, 5], label = "hit, left" }
hit_right = { kind = "hit_sensor", facing = "right", at = [22, 15], label = "hit, right" }
itch = { kind = "and", in = ["spur", "@maybe"], at = [47, 89], label = "move on" }
join_left = { kind = "and", in = ["astray", "@friend_left"], at = [93, 77], label = "join left" }
join_right = { kind = "and", in = ["astray", "@friend_right"], at = [93, 82], label = "join right" }
leave = { kind = "or", in = ["danger", "flee"], at = [103, 57] }
left = { kind = "rotate_left", in = ["turn_left"], at = [71, 113] }
loading = { kind = "not", in = ["ready"], at = [57, 59] }
lonely = { kind = "not", in = ["company"], at = [25, 87], label = "alone" }
lurk = { kind = "and", in = ["covered", "!itch"], at = [54, 78], label = "lurking" }
maybe = { kind = "and", in = ["coin1", "coin2"], at = [11, 114], label = "1 tick in 4" }
motor = { kind = "thruster", facing = "front", in = ["!waiting"], at = [71, 118], label = "forward" }
next_aside = { kind = "or", in = ["leave", "still_aside"], at = [110, 63] }
no_enemy = { kind = "not", in = ["enemy"], at = [12, 10], label = "no enemy ahead" }
no_left = { kind = "nor", in = ["want_left", "@enemy"], at = [88, 7] }
nose = { kind = "bumper", facing = "front", at = [4, 108], label = "blocked?" }
open_idle = { kind = "nor", in = ["@covered", "@busy"], at = [69, 80], label = "idle in the open" }
quarry_left = { kind = "and", in = ["enemy_left", "watchful"], at = [66, 6], label = "quarry left" }
quarry_right = { kind = "and", in = ["enemy_right", "watchful"], at = [66, 13], label = "quarry right" }
ready = { kind = "gun_ready", at = [50, 59], label = "loaded" }
refilling = { kind = "and", in = ["loading", "was_loading"], at = [72, 56], label = "out of shots" }
restless = { kind = "or", in = ["nose", "whim"], at = [29, 109], label = "reason to turn" }
right = { kind = "rotate_right", in = ["turn_right"], at = [71, 123] }
shot_back = { kind = "missile_sensor", facing = "back", at = [22, 40] }
shot_left = { kind = "missile_sensor", facing = "left", at = [22, 10] }
shot_right = { kind = "missile_sensor", facing = "right", at = [22, 20] }
spur = { kind = "or", in = ["lonely", "@heads"], at = [36, 88] }
step_left = { kind = "thruster", facing = "left", in = ["leave"], at = [117, 57], label = "out of the lane" }
step_right = { kind = "thruster", facing = "right", in = ["come_back"], at = [117, 51], label = "back into it" }
still_aside = { kind = "and", in = ["aside", "!come_back", "!@facing"], at = [85, 64] }
still_cross = { kind = "and", in = ["grudge", "!forgets"], at = [22, 52] }
stray = { kind = "and", in = ["restless", "!busy"], at = [36, 110], label = "wander" }
stray_left = { kind = "and", in = ["stray", "heads"], at = [44, 111], label = "wander left" }
stray_right = { kind = "and", in = ["stray", "!heads"], at = [44, 116], label = "wander right" }
stung = { kind = "or", in = ["attack_left", "attack_right", "attack_in_line"], at = [43, 16], label = "attacked" }
turn_left = { kind = "or", in = ["@stray_left", "@join_left", "@face_left"], at = [59, 113] }
turn_right = { kind = "or", in = ["@stray_right", "@join_right", "@face_right"], at = [59, 123] }
waiting = { kind = "or", in = ["@lurk", "@aside"], at = [59, 118] }
want_left = { kind = "or", in = ["@attack_left", "quarry_left", "@attack_back"], at = [77, 6] }
was_loading = { kind = "delay", in = ["loading"], at = [64, 59] }
watchful = { kind = "or", in = ["@grudge", "@covered"], at = [58, 14], label = "watchful" }
whim = { kind = "and", in = ["maybe", "coin3"], at = [18, 115], label = "1 tick in 8" }
wounded = { kind = "hurt", at = [50, 66], label = "badly hurt" }

[[notes]]
at = [0, 0]
size = [16, 14]
text = "Fire at an enemy ahead"

[[notes]]
at = [18, 0]
size = [29, 44]
text = "Notice hits and shots"

[[notes]]
at = [49, 0]
size = [61, 28]
text = "Turn to face an attacker"

[[notes]]
at = [0, 46]
size = [44, 15]
text = "Bear a grudge for a while"

[[notes]]
at = [46, 46]
size = [75, 24]
text = "Step aside when shot at, reloading or hurt"

[[notes]]
at = [0, 72]
size = [58, 29]
text = "Lurk in cover, longer near friends"

[[notes]]
at = [60, 72]
size = [37, 14]
text = "Join friends"

[[notes]]
at = [0, 103]
size = [48, 20]
text = "Otherwise wander"

[[notes]]
at = [50, 103]
size = [25, 24]
text = "Walk and turn"
