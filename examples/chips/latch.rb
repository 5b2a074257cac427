robug = 1
name = "Latch"
about = "Remembers one bit. Set makes q true and reset makes it false, in the same tick; with neither, q stays as it was. It starts false, and reset wins if both are true."

[parts]
set   = { kind = "input" }
reset = { kind = "input", pin = 1 }
was   = { kind = "delay", in = ["now"], label = "q a tick ago" }
held  = { kind = "or", in = ["was", "set"], label = "set, or still set" }
keep  = { kind = "not", in = ["reset"] }
now   = { kind = "and", in = ["held", "keep"] }
flip  = { kind = "not", in = ["now"] }
q     = { kind = "output", in = ["now"] }
not_q = { kind = "output", pin = 1, in = ["flip"], label = "not q" }
