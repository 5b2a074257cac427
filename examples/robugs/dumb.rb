robug = 1
name = "Dumb"
about = "The first rung of the ladder. It wanders, and fires at whatever enemy is in front of it."

[parts]
# Fire at what is ahead, and otherwise wander.
enemy       = { kind = "enemy_radar", facing = "front", label = "enemy ahead" }
nose        = { kind = "bumper", facing = "front", label = "blocked?" }
coin1       = { kind = "random" }
coin2       = { kind = "random" }
coin3       = { kind = "random" }
heads       = { kind = "random", label = "which side?" }
maybe       = { kind = "and", in = ["coin1", "coin2"] }
whim        = { kind = "and", in = ["maybe", "coin3"], label = "1 tick in 8" }
restless    = { kind = "or", in = ["nose", "whim"], label = "reason to turn" }
no_enemy    = { kind = "not", in = ["enemy"] }
stray       = { kind = "and", in = ["restless", "no_enemy"], label = "wander" }
tails       = { kind = "not", in = ["heads"] }
stray_left  = { kind = "and", in = ["stray", "heads"] }
stray_right = { kind = "and", in = ["stray", "tails"] }
go          = { kind = "on" }
left        = { kind = "rotate_left", in = ["stray_left"] }
right       = { kind = "rotate_right", in = ["stray_right"] }
motor       = { kind = "thruster", facing = "front", in = ["go"], label = "always forward" }
gun         = { kind = "gun", facing = "front", in = ["enemy"], label = "fire!" }
