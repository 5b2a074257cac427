robug = 1
name = "Timer"
about = "Stretches a moment. Busy is true for four ticks, beginning with the one in which start is true, and done is true for the one tick after those. Starting it again while it is busy begins the four anew."

[parts]
start   = { kind = "input" }
ago1    = { kind = "delay", in = ["start"], label = "1 tick ago" }
ago2    = { kind = "delay", in = ["ago1"], label = "2 ticks ago" }
ago3    = { kind = "delay", in = ["ago2"], label = "3 ticks ago" }
ago4    = { kind = "delay", in = ["ago3"], label = "4 ticks ago" }
early   = { kind = "or", in = ["start", "ago1"] }
late    = { kind = "or", in = ["ago2", "ago3"] }
running = { kind = "or", in = ["early", "late"] }
idle    = { kind = "not", in = ["running"] }
ended   = { kind = "and", in = ["idle", "ago4"] }
busy    = { kind = "output", in = ["running"] }
done    = { kind = "output", pin = 1, in = ["ended"] }
