robug = 1
name = "Soldier"
about = "Marches on the objective, and stays in cover while the officer calls a halt on channel A. Its weapon is short, so it holds its fire until the enemy is next to it."

[parts]
covered = { kind = "in_cover" }
dig_in = { kind = "and", in = ["halt", "covered"], label = "stay in cover" }
enemy = { kind = "enemy_radar", facing = "front", label = "enemy ahead" }
enemy_left = { kind = "enemy_radar", facing = "left" }
enemy_right = { kind = "enemy_radar", facing = "right" }
face_left = { kind = "and", in = ["enemy_left", "no_enemy"] }
face_right = { kind = "and", in = ["enemy_right", "lone_right"] }
go = { kind = "not", in = ["dig_in"] }
goal_ahead = { kind = "compass", facing = "front" }
goal_back = { kind = "compass", facing = "back" }
goal_left = { kind = "compass", facing = "left" }
goal_right = { kind = "compass", facing = "right" }
gun = { kind = "gun", facing = "front", in = ["in_reach"], label = "fire!" }
halt = { kind = "hear_a", label = "the officer says: halt" }
heads = { kind = "random" }
in_reach = { kind = "and", in = ["enemy", "nose"] }
left = { kind = "rotate_left", in = ["turn_left"] }
leftward = { kind = "or", in = ["goal_left", "goal_back"] }
lone_right = { kind = "nor", in = ["enemy", "enemy_left"] }
may_left = { kind = "and", in = ["steer_left", "no_face_right"] }
may_right = { kind = "and", in = ["steer_right", "no_face_left"] }
motor = { kind = "thruster", facing = "front", in = ["go"] }
no_enemy = { kind = "not", in = ["enemy"] }
no_face_left = { kind = "not", in = ["face_left"] }
no_face_right = { kind = "not", in = ["face_right"] }
nose = { kind = "bumper", facing = "front", label = "blocked?" }
off_course = { kind = "not", in = ["on_course"] }
on_course = { kind = "or", in = ["goal_ahead", "enemy"], label = "keep straight" }
right = { kind = "rotate_right", in = ["turn_right"] }
round_left = { kind = "and", in = ["stuck", "heads"] }
round_right = { kind = "and", in = ["stuck", "tails"] }
steer_left = { kind = "and", in = ["off_course", "leftward"] }
steer_right = { kind = "and", in = ["undecided", "goal_right"] }
step_left = { kind = "thruster", facing = "left", in = ["round_left"] }
step_right = { kind = "thruster", facing = "right", in = ["round_right"] }
stuck = { kind = "and", in = ["nose", "no_enemy"], label = "go round" }
tails = { kind = "not", in = ["heads"] }
turn_left = { kind = "or", in = ["face_left", "may_left"] }
turn_right = { kind = "or", in = ["face_right", "may_right"] }
undecided = { kind = "nor", in = ["on_course", "leftward"] }
