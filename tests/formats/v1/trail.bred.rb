robug = 1
name = "Bred ant"
about = "Bred from the design \"ant\" in 200 evaluations, with search seed 0. On the goal \"eaten\" over 150 ticks it scores 22, where that design scored 4."

[parts]
food_radar_front = { kind = "food_radar", facing = "front", at = [2, 11] }
memory1 = { kind = "delay", in = ["next_memory1"], at = [16, 11] }
next_memory1 = { kind = "not", in = ["food_radar_front"], at = [9, 11] }
rotate_left = { kind = "rotate_left", in = ["use_rotate_left"], at = [37, 4] }
thruster_front = { kind = "thruster", facing = "front", in = ["use_thruster_front"], at = [37, 9] }
use_rotate_left = { kind = "nor", in = ["food_radar_front", "memory1"], at = [23, 9] }
use_thruster_front = { kind = "not", in = ["use_rotate_left"], at = [30, 9] }
