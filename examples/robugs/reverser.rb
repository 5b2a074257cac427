robug = 1
name = "Reverser"
about = "Built with chips: double-click one to look inside. When it bumps into something, a timer backs it away for four ticks, and then it turns right. Now and then it turns left on a whim."

[parts]
nose    = { kind = "bumper", facing = "front" }
retreat = { kind = "chip", chip = "timer", in = ["nose"], label = "backing away" }
calm    = { kind = "not", in = ["retreat.busy"] }
forward = { kind = "thruster", facing = "front", in = ["calm"] }
reverse = { kind = "thruster", facing = "back", in = ["retreat.busy"] }
right   = { kind = "rotate_right", in = ["retreat.done"] }
whim    = { kind = "chip", chip = "one-in-eight" }
stray   = { kind = "and", in = ["calm", "whim.lucky"], label = "not while backing" }
left    = { kind = "rotate_left", in = ["stray"] }

[chips.one-in-eight]
name = "One in eight"
about = "True by chance in one tick out of eight: whenever three coins all fall heads. Each copy has coins of its own."

[chips.one-in-eight.parts]
coin1 = { kind = "random" }
coin2 = { kind = "random" }
coin3 = { kind = "random" }
two   = { kind = "and", in = ["coin1", "coin2"], label = "1 in 4" }
three = { kind = "and", in = ["two", "coin3"], label = "1 in 8" }
lucky = { kind = "output", in = ["three"] }

[chips.timer]
name = "Timer"
about = "Stretches a moment. Busy is true for four ticks, beginning with the one in which start is true, and done is true for the one tick after those. Starting it again while it is busy begins the four anew."

[chips.timer.parts]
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
