robug = 1
name = "Edge detector"
about = "Notices change. Rise is true for the one tick in which the input becomes true, and fall for the one in which it becomes false. Put it before a toggle to flip that once for each bump."

[parts]
in      = { kind = "input" }
before  = { kind = "delay", in = ["in"], label = "a tick ago" }
changed = { kind = "xor", in = ["in", "before"] }
up      = { kind = "and", in = ["in", "changed"] }
down    = { kind = "and", in = ["changed", "before"] }
rise    = { kind = "output", in = ["up"] }
fall    = { kind = "output", pin = 1, in = ["down"] }
