robug = 1
name = "Fearful"
about = "A posture to put between a brain and its effectors. It passes the orders on until scare is true. Then the robug turns tail, a quarter left in each of two ticks, and for four ticks it runs and holds its fire."

[parts]
scare        = { kind = "input" }
left_in      = { kind = "input", pin = 1 }
right_in     = { kind = "input", pin = 2 }
forward_in   = { kind = "input", pin = 3 }
fire_in      = { kind = "input", pin = 4 }
calm         = { kind = "not", in = ["still_afraid"] }
start        = { kind = "and", in = ["scare", "calm"], label = "a new fright" }
ago1         = { kind = "delay", in = ["start"] }
ago2         = { kind = "delay", in = ["ago1"] }
ago3         = { kind = "delay", in = ["ago2"] }
late         = { kind = "or", in = ["ago2", "ago3"] }
still_afraid = { kind = "or", in = ["ago1", "late"] }
afraid       = { kind = "or", in = ["start", "still_afraid"] }
brave        = { kind = "not", in = ["afraid"] }
about_turn   = { kind = "or", in = ["start", "ago1"] }
own_left     = { kind = "and", in = ["left_in", "brave"] }
turn_left    = { kind = "or", in = ["own_left", "about_turn"] }
turn_right   = { kind = "and", in = ["right_in", "brave"] }
run          = { kind = "or", in = ["forward_in", "afraid"] }
shoot        = { kind = "and", in = ["fire_in", "brave"] }
left         = { kind = "output", in = ["turn_left"] }
right        = { kind = "output", pin = 1, in = ["turn_right"] }
forward      = { kind = "output", pin = 2, in = ["run"] }
fire         = { kind = "output", pin = 3, in = ["shoot"] }
