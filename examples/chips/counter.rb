robug = 1
name = "Counter"
about = "Counts the ticks in which its input is true, from 0 to 7 and round again. The outputs 1, 2 and 4 add up to the count so far. Carry is true along with every eighth, so it can drive another counter."

[parts]
count  = { kind = "input" }
bit0   = { kind = "toggle", in = ["count"] }
carry0 = { kind = "and", in = ["bit0", "count"] }
bit1   = { kind = "toggle", in = ["carry0"] }
carry1 = { kind = "and", in = ["bit1", "carry0"] }
bit2   = { kind = "toggle", in = ["carry1"] }
carry2 = { kind = "and", in = ["bit2", "carry1"] }
ones   = { kind = "output", in = ["bit0"], label = "1" }
twos   = { kind = "output", pin = 1, in = ["bit1"], label = "2" }
fours  = { kind = "output", pin = 2, in = ["bit2"], label = "4" }
carry  = { kind = "output", pin = 3, in = ["carry2"] }
