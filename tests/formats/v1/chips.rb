robug = 1
name = "Chips and notes"

[parts]
nose = { kind = "bumper", facing = "front", at = [0, 0] }
pair = { kind = "chip", chip = "twice", in = ["", "nose"], at = [10, 0], label = "two ticks late" }
turn = { kind = "rotate_right", in = ["pair.out"], at = [20, 0] }

[[notes]]
at = [0, -6]
text = "Turns late.\nNº 2"

[chips.once]
about = "One tick late."

[chips.once.parts]
in = { kind = "input" }
out = { kind = "output", in = ["wait"] }
wait = { kind = "delay", in = ["in"] }

[chips.twice]
name = "Twice"

[chips.twice.parts]
a = { kind = "input", pin = 1, label = "data[0]" }
first = { kind = "chip", chip = "once", in = ["a"] }
out = { kind = "output", in = ["second.out"] }
second = { kind = "chip", chip = "once", in = ["first.out"] }
unused = { kind = "input" }

[[chips.twice.notes]]
at = [1, 2]
text = "Inside"
