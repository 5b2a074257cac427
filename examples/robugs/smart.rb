robug = 1
name = "Smart"
about = "The third rung. Like Animal, but it joins friends that it sees, and waits in cover, the longer with one in sight. From there it turns on enemies that pass its flanks, who face another way and can hardly see it, so the first shots are free."

[parts]
# Fire at what is ahead, and otherwise wander.
enemy          = { kind = "enemy_radar", facing = "front", label = "enemy ahead" }
nose           = { kind = "bumper", facing = "front", label = "blocked?" }
coin1          = { kind = "random" }
coin2          = { kind = "random" }
coin3          = { kind = "random" }
heads          = { kind = "random", label = "which side?" }
maybe          = { kind = "and", in = ["coin1", "coin2"] }
whim           = { kind = "and", in = ["maybe", "coin3"], label = "1 tick in 8" }
restless       = { kind = "or", in = ["nose", "whim"], label = "reason to turn" }
no_enemy       = { kind = "not", in = ["enemy"] }
stray          = { kind = "and", in = ["restless", "idle"], label = "wander" }
tails          = { kind = "not", in = ["heads"] }
stray_left     = { kind = "and", in = ["stray", "heads"] }
stray_right    = { kind = "and", in = ["stray", "tails"] }
go             = { kind = "not", in = ["lurk"] }
left           = { kind = "rotate_left", in = ["turn_left"] }
right          = { kind = "rotate_right", in = ["turn_right"] }
motor          = { kind = "thruster", facing = "front", in = ["go"], label = "forward" }
gun            = { kind = "gun", facing = "front", in = ["enemy"], label = "fire!" }

# Remember being hurt, and turn on whoever did it.
hit_left       = { kind = "hit_sensor", facing = "left", label = "hurt from the left" }
hit_right      = { kind = "hit_sensor", facing = "right", label = "hurt from the right" }
hit_back       = { kind = "hit_sensor", facing = "back", label = "hurt from behind" }
hit_front      = { kind = "hit_sensor", facing = "front", label = "hurt from ahead" }
hit_beside     = { kind = "or", in = ["hit_left", "hit_right"] }
hit_in_line    = { kind = "or", in = ["hit_front", "hit_back"] }
stung          = { kind = "or", in = ["hit_beside", "hit_in_line"], label = "hurt just now" }
coin4          = { kind = "random" }
coin5          = { kind = "random" }
rarely         = { kind = "and", in = ["coin4", "coin5"] }
forgets        = { kind = "and", in = ["whim", "rarely"], label = "1 tick in 32" }
recalls        = { kind = "not", in = ["forgets"] }
still_cross    = { kind = "and", in = ["grudge", "recalls"] }
cross          = { kind = "or", in = ["stung", "still_cross"] }
grudge         = { kind = "delay", in = ["cross"], label = "MEMORY: I was hurt" }
enemy_left     = { kind = "enemy_radar", facing = "left" }
enemy_right    = { kind = "enemy_radar", facing = "right" }
quarry_left    = { kind = "and", in = ["enemy_left", "watchful"], label = "worth turning for" }
quarry_right   = { kind = "and", in = ["enemy_right", "watchful"], label = "worth turning for" }
foe_left       = { kind = "or", in = ["hit_left", "quarry_left"] }
foe_right      = { kind = "or", in = ["hit_right", "quarry_right"] }
want_left      = { kind = "or", in = ["foe_left", "hit_back"] }
face_left      = { kind = "and", in = ["want_left", "no_enemy"], label = "face the attacker" }
face_back      = { kind = "and", in = ["hit_back", "no_enemy"] }
no_left        = { kind = "nor", in = ["want_left", "enemy"] }
face_right     = { kind = "and", in = ["foe_right", "no_left"], label = "face the attacker" }
facing         = { kind = "or", in = ["face_left", "face_right"] }
busy           = { kind = "or", in = ["enemy", "facing"] }
idle           = { kind = "not", in = ["busy"] }
turn_left      = { kind = "or", in = ["roam_left", "face_left"] }
turn_right     = { kind = "or", in = ["roam_right", "face_right"] }
about          = { kind = "rotate_left", in = ["face_back"], label = "a second quarter" }

# Wait in cover, near friends, and watch the flanks from there.
covered        = { kind = "in_cover", label = "in cover?" }
watchful       = { kind = "or", in = ["grudge", "covered"], label = "FREE SHOTS: watch the flanks from cover" }
friend_left    = { kind = "friend_radar", facing = "left" }
friend_right   = { kind = "friend_radar", facing = "right" }
friend_front   = { kind = "friend_radar", facing = "front" }
friend_back    = { kind = "friend_radar", facing = "back" }
friend_beside  = { kind = "or", in = ["friend_left", "friend_right"] }
friend_in_file = { kind = "or", in = ["friend_front", "friend_back"] }
company        = { kind = "or", in = ["friend_beside", "friend_in_file"], label = "FRIENDS: one is in sight" }
lonely         = { kind = "not", in = ["company"] }
spur           = { kind = "or", in = ["lonely", "heads"] }
itch           = { kind = "and", in = ["spur", "maybe"], label = "move on, sooner when alone" }
settled        = { kind = "not", in = ["itch"] }
lurk           = { kind = "and", in = ["covered", "settled"], label = "COVER: wait in ambush" }
open_idle      = { kind = "nor", in = ["covered", "busy"], label = "in the open, with nothing to do" }
astray         = { kind = "and", in = ["open_idle", "maybe"], label = "1 such tick in 4" }
join_left      = { kind = "and", in = ["astray", "friend_left"], label = "go to a friend" }
join_right     = { kind = "and", in = ["astray", "friend_right"], label = "go to a friend" }
roam_left      = { kind = "or", in = ["stray_left", "join_left"] }
roam_right     = { kind = "or", in = ["stray_right", "join_right"] }
