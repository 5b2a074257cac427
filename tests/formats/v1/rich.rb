# Format 1, with every key and every kind of part. Files like this are in people's hands: never change it.
robug = 1
name = "Käfer \"Nº 1\""
about = """
Walks, turns at walls
and shoots behind."""

[parts]
nose = { kind = "bumper", facing = "front", at = [2, 4], label = "Nase → Wand" }
food = { kind = "food_radar", facing = "left", at = [-3, -7] }
Foe = { kind = "enemy_radar", facing = "back" }
go = { kind = "on", facing = "right" }
coin = { kind = "random" }
clock = { kind = "not", in = ["clock"] }
q = { kind = "nor", in = ["nose", "q-bar"] }
q-bar = { kind = "nor", in = ["food", "q"] }
half_wired = { kind = "nand", in = ["", "coin"] }
both = { kind = "and", in = ["food", "coin"] }
either = { kind = "or", in = ["go"] }
odd = { kind = "xor", in = ["flip", "late"] }
same = { kind = "xnor", in = ["half_wired", "either"] }
flip = { kind = "toggle", in = ["clock"] }
late = { kind = "delay", in = ["Foe"] }
tail = { kind = "gun", facing = "back", in = ["odd"] }
motor = { kind = "thruster", in = ["same"] }
left = { kind = "rotate_left", in = ["both"] }

[parts.right]
kind = "rotate_right"
in = ["nose"]
