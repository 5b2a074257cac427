robug = 1
name = "Bred any"
about = "Bred from the design \"any\" in 200 evaluations, with search seed 0. On the goal \"wins\" over 20 ticks and 2 seeds it scores 0.75, where that design scored 0.5."

[parts]
gun_front = { kind = "gun", facing = "front", in = ["on"], at = [10, 4] }
on = { kind = "on", at = [2, 9] }
rotate_right = { kind = "rotate_right", in = ["on"], at = [10, 9] }
