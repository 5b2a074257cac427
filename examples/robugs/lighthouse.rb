robug = 1
name = "Lighthouse"
about = "Spins on the spot and fires on every tick, which sends missiles out in all four directions."

[parts]
go   = { kind = "on" }
spin = { kind = "rotate_right", in = ["go"] }
lamp = { kind = "gun", facing = "front", in = ["go"] }
