robug = 1
name = "Tortoise"
about = "A NOT gate wired to itself is a clock: on, off, on, off. It drives the motor, so this robug walks at half speed, turning left at walls."

[parts]
clock = { kind = "not", in = ["clock"], label = "tick, tock" }
motor = { kind = "thruster", facing = "front", in = ["clock"] }
nose  = { kind = "bumper", facing = "front", label = "blocked?" }
turn  = { kind = "rotate_left", in = ["nose"] }
