robug = 1
name = "Bouncer"
about = "Glides diagonally and bounces off walls like a billiard ball, without ever turning. Each of its two latches holds the direction along one axis."

[parts]
nose        = { kind = "bumper", facing = "front" }
tail        = { kind = "bumper", facing = "back" }
ahead       = { kind = "nor", in = ["nose", "astern"], label = "going forward" }
astern      = { kind = "nor", in = ["tail", "ahead"], label = "going back" }
forward     = { kind = "thruster", facing = "front", in = ["ahead"] }
reverse     = { kind = "thruster", facing = "back", in = ["astern"] }
side_right  = { kind = "bumper", facing = "right" }
side_left   = { kind = "bumper", facing = "left" }
rightward   = { kind = "nor", in = ["side_right", "leftward"], label = "going right" }
leftward    = { kind = "nor", in = ["side_left", "rightward"], label = "going left" }
slide_right = { kind = "thruster", facing = "right", in = ["rightward"] }
slide_left  = { kind = "thruster", facing = "left", in = ["leftward"] }
