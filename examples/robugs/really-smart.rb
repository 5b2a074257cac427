robug = 2
name = "Really Smart"
about = "The top rung. Like Smart, but a missile that misses angers it too. It steps out of the lane when one is coming, when its gun is empty and when it is badly hurt, and steps back only once it is loaded and well."

[parts]
about = { kind = "rotate_left", in = ["@face_back"], at = [71, 85], label = "turn round" }
aside = { kind = "delay", in = ["next_aside"], at = [71, 65], label = "stepped aside" }
astray = { kind = "and", in = ["open_idle", "@maybe"], at = [158, 57], label = "now and then" }
attack_back = { kind = "or", in = ["hit_back", "shot_back"], at = [41, 37], label = "attack, back" }
attack_front = { kind = "or", in = ["hit_front", "dodge"], at = [41, 27], label = "attack, front" }
attack_in_line = { kind = "or", in = ["attack_front", "attack_back"], at = [48, 28] }
attack_left = { kind = "or", in = ["hit_left", "shot_left"], at = [41, 7], label = "attack, left" }
attack_right = { kind = "or", in = ["hit_right", "shot_right"], at = [41, 17], label = "attack, right" }
busy = { kind = "or", in = ["@enemy", "@facing", "@aside"], at = [29, 91], label = "busy" }
coin1 = { kind = "random", at = [4, 90] }
coin2 = { kind = "random", at = [4, 95] }
coin3 = { kind = "random", at = [11, 96] }
coin4 = { kind = "random", at = [128, 7] }
coin5 = { kind = "random", at = [128, 12] }
come_back = { kind = "and", in = ["aside", "fighting_fit"], at = [26, 66], label = "come back" }
company = { kind = "or", in = ["friend_left", "friend_right", "friend_in_file"], at = [95, 63], label = "friend in sight" }
covered = { kind = "in_cover", at = [81, 53], label = "in cover?" }
cross = { kind = "or", in = ["@stung", "still_cross"], at = [157, 6] }
danger = { kind = "or", in = ["@dodge", "duck"], at = [50, 58], label = "danger" }
dodge = { kind = "missile_sensor", facing = "front", at = [34, 31], label = "missile ahead" }
duck = { kind = "and", in = ["refilling", "@enemy"], at = [39, 59], label = "duck to reload" }
enemy = { kind = "enemy_radar", facing = "front", at = [4, 11], label = "enemy ahead" }
enemy_left = { kind = "enemy_radar", facing = "left", at = [70, 6] }
enemy_right = { kind = "enemy_radar", facing = "right", at = [70, 25] }
face_back = { kind = "and", in = ["@attack_back", "@no_enemy"], at = [70, 20], label = "face back" }
face_left = { kind = "and", in = ["want_left", "@no_enemy"], at = [111, 6], label = "face left" }
face_right = { kind = "and", in = ["foe_right", "no_left"], at = [111, 14], label = "face right" }
facing = { kind = "or", in = ["face_left", "face_right"], at = [118, 7], label = "turning" }
fighting_fit = { kind = "nor", in = ["loading", "wounded"], at = [18, 67], label = "loaded and well" }
flee = { kind = "and", in = ["wounded", "@enemy"], at = [50, 63], label = "too hurt to fight" }
foe_right = { kind = "or", in = ["@attack_right", "quarry_right"], at = [100, 13] }
forgets = { kind = "and", in = ["coin4", "coin5", "@whim"], at = [139, 8], label = "1 tick in 32" }
friend_back = { kind = "friend_radar", facing = "back", at = [81, 73] }
friend_front = { kind = "friend_radar", facing = "front", at = [81, 68] }
friend_in_file = { kind = "or", in = ["friend_front", "friend_back"], at = [88, 69] }
friend_left = { kind = "friend_radar", facing = "left", at = [81, 58] }
friend_right = { kind = "friend_radar", facing = "right", at = [81, 63] }
grudge = { kind = "delay", in = ["cross"], at = [164, 6], label = "grudge" }
gun = { kind = "gun", facing = "front", in = ["enemy"], at = [12, 6], label = "fire!" }
heads = { kind = "random", at = [36, 94], label = "which side?" }
hit_back = { kind = "hit_sensor", facing = "back", at = [34, 36], label = "hit, back" }
hit_front = { kind = "hit_sensor", facing = "front", at = [34, 26], label = "hit, front" }
hit_left = { kind = "hit_sensor", facing = "left", at = [34, 6], label = "hit, left" }
hit_right = { kind = "hit_sensor", facing = "right", at = [34, 16], label = "hit, right" }
itch = { kind = "and", in = ["spur", "@maybe"], at = [124, 65], label = "move on" }
join_left = { kind = "and", in = ["astray", "@friend_left"], at = [170, 53], label = "join left" }
join_right = { kind = "and", in = ["astray", "@friend_right"], at = [170, 58], label = "join right" }
leave = { kind = "or", in = ["danger", "flee"], at = [57, 59] }
left = { kind = "rotate_left", in = ["turn_left"], at = [71, 90] }
loading = { kind = "not", in = ["ready"], at = [11, 61] }
lonely = { kind = "not", in = ["company"], at = [102, 63], label = "alone" }
lurk = { kind = "and", in = ["covered", "!itch"], at = [131, 54], label = "lurking" }
maybe = { kind = "and", in = ["coin1", "coin2"], at = [11, 91], label = "1 tick in 4" }
motor = { kind = "thruster", facing = "front", in = ["!waiting"], at = [71, 95], label = "forward" }
next_aside = { kind = "or", in = ["leave", "still_aside"], at = [64, 65] }
no_enemy = { kind = "not", in = ["enemy"], at = [12, 11], label = "no enemy ahead" }
no_left = { kind = "nor", in = ["want_left", "@enemy"], at = [100, 8] }
nose = { kind = "bumper", facing = "front", at = [4, 85], label = "blocked?" }
open_idle = { kind = "nor", in = ["@covered", "@busy"], at = [146, 56], label = "idle in the open" }
quarry_left = { kind = "and", in = ["enemy_left", "watchful"], at = [78, 7], label = "quarry left" }
quarry_right = { kind = "and", in = ["enemy_right", "watchful"], at = [78, 14], label = "quarry right" }
ready = { kind = "gun_ready", at = [4, 61], label = "loaded" }
refilling = { kind = "and", in = ["loading", "was_loading"], at = [26, 58], label = "out of shots" }
restless = { kind = "or", in = ["nose", "whim"], at = [29, 86], label = "reason to turn" }
right = { kind = "rotate_right", in = ["turn_right"], at = [71, 100] }
shot_back = { kind = "missile_sensor", facing = "back", at = [34, 41] }
shot_left = { kind = "missile_sensor", facing = "left", at = [34, 11] }
shot_right = { kind = "missile_sensor", facing = "right", at = [34, 21] }
spur = { kind = "or", in = ["lonely", "@heads"], at = [113, 64] }
step_left = { kind = "thruster", facing = "left", in = ["leave"], at = [71, 59], label = "out of the lane" }
step_right = { kind = "thruster", facing = "right", in = ["come_back"], at = [71, 53], label = "back into it" }
still_aside = { kind = "and", in = ["aside", "!come_back", "!@facing"], at = [39, 66] }
still_cross = { kind = "and", in = ["grudge", "!forgets"], at = [146, 7] }
stray = { kind = "and", in = ["restless", "!busy"], at = [36, 87], label = "wander" }
stray_left = { kind = "and", in = ["stray", "heads"], at = [44, 88], label = "wander left" }
stray_right = { kind = "and", in = ["stray", "!heads"], at = [44, 93], label = "wander right" }
stung = { kind = "or", in = ["attack_left", "attack_right", "attack_in_line"], at = [55, 17], label = "attacked" }
turn_left = { kind = "or", in = ["@stray_left", "@join_left", "@face_left"], at = [59, 90] }
turn_right = { kind = "or", in = ["@stray_right", "@join_right", "@face_right"], at = [59, 100] }
waiting = { kind = "or", in = ["@lurk", "@aside"], at = [59, 95] }
want_left = { kind = "or", in = ["@attack_left", "quarry_left", "@attack_back"], at = [89, 7] }
was_loading = { kind = "delay", in = ["loading"], at = [18, 61] }
watchful = { kind = "or", in = ["@grudge", "@covered"], at = [70, 15], label = "watchful" }
whim = { kind = "and", in = ["maybe", "coin3"], at = [18, 92], label = "1 tick in 8" }
wounded = { kind = "hurt", at = [4, 68], label = "badly hurt" }

[[notes]]
at = [0, 0]
size = [28, 15]
text = "Fire at an enemy ahead"

[[notes]]
at = [30, 0]
size = [29, 45]
text = "Notice hits and shots"

[[notes]]
at = [61, 0]
size = [61, 29]
text = "Turn to face an attacker"

[[notes]]
at = [124, 0]
size = [44, 16]
text = "Bear a grudge for a while"

[[notes]]
at = [0, 47]
size = [75, 25]
text = "Step aside when shot at, reloading or hurt"

[[notes]]
at = [77, 47]
size = [58, 30]
text = "Lurk in cover, longer near friends"

[[notes]]
at = [137, 47]
size = [37, 15]
text = "Join friends"

[[notes]]
at = [0, 79]
size = [48, 21]
text = "Otherwise wander"

[[notes]]
at = [50, 79]
size = [25, 25]
text = "Walk and turn"
