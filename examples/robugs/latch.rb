robug = 1
name = "Latch"
about = "Shuttles between two walls without ever turning. Two NOR gates that feed each other remember which end it touched last: one bit of memory, made of gates alone."

[parts]
nose    = { kind = "bumper", facing = "front", label = "set" }
tail    = { kind = "bumper", facing = "back", label = "reset" }
ahead   = { kind = "nor", in = ["nose", "astern"], label = "going forward" }
astern  = { kind = "nor", in = ["tail", "ahead"], label = "going back" }
forward = { kind = "thruster", facing = "front", in = ["ahead"] }
reverse = { kind = "thruster", facing = "back", in = ["astern"] }
