robug = 1
name = "Multiplexer"
about = "A switch between two signals. It passes a while select is false, and b while select is true."

[parts]
a      = { kind = "input" }
b      = { kind = "input", pin = 1 }
select = { kind = "input", pin = 2 }
other  = { kind = "not", in = ["select"] }
pass_a = { kind = "and", in = ["a", "other"] }
pass_b = { kind = "and", in = ["b", "select"] }
either = { kind = "or", in = ["pass_a", "pass_b"] }
out    = { kind = "output", in = ["either"] }
