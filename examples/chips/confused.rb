robug = 1
name = "Confused"
about = "A posture to put between a brain and its effectors. While muddle is true, a coin decides in each tick whether left and right change places, and whether it does the opposite of what it meant to about firing."

[parts]
muddle     = { kind = "input" }
left_in    = { kind = "input", pin = 1 }
right_in   = { kind = "input", pin = 2 }
fire_in    = { kind = "input", pin = 3 }
coin1      = { kind = "random" }
coin2      = { kind = "random" }
swap       = { kind = "and", in = ["muddle", "coin1"], label = "mixes up its sides" }
differ     = { kind = "xor", in = ["left_in", "right_in"] }
flip       = { kind = "and", in = ["swap", "differ"] }
turn_left  = { kind = "xor", in = ["left_in", "flip"] }
turn_right = { kind = "xor", in = ["right_in", "flip"] }
slip       = { kind = "and", in = ["muddle", "coin2"], label = "slips on the trigger" }
shoot      = { kind = "xor", in = ["fire_in", "slip"] }
left       = { kind = "output", in = ["turn_left"] }
right      = { kind = "output", pin = 1, in = ["turn_right"] }
fire       = { kind = "output", pin = 2, in = ["shoot"] }
