robug = 1
name = "Pilgrim"
about = "It follows its compass to the hill or the next flag, and has no gun."

[parts]
ahead = { kind = "compass", facing = "front" }
to_left = { kind = "compass", facing = "left" }
to_right = { kind = "compass", facing = "right" }
behind = { kind = "compass", facing = "back" }
forward = { kind = "thruster", facing = "front", in = ["ahead"] }
left = { kind = "thruster", facing = "left", in = ["to_left"] }
right = { kind = "thruster", facing = "right", in = ["to_right"] }
back = { kind = "thruster", facing = "back", in = ["behind"] }
