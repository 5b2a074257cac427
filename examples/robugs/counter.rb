robug = 1
name = "Counter"
about = "Three toggles count its steps in binary. It turns right on every eighth, so it walks a square without sensing a thing. Add a fourth toggle to double the square."

[parts]
go    = { kind = "on" }
ones  = { kind = "toggle", in = ["go"], label = "1" }
twos  = { kind = "toggle", in = ["ones"], label = "2" }
carry = { kind = "and", in = ["ones", "twos"], label = "carry" }
fours = { kind = "toggle", in = ["carry"], label = "4" }
seven = { kind = "and", in = ["carry", "fours"], label = "count is 7" }
turn  = { kind = "rotate_right", in = ["seven"] }
motor = { kind = "thruster", facing = "front", in = ["go"] }
