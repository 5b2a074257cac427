robug = 1

[parts]
on = { kind = "on" }
thruster_front = { kind = "thruster", facing = "front", in = ["on"] }
on_mark_a = { kind = "on_mark_a" }
call_a = { kind = "call_a", in = ["on_mark_a"] }
on_mark_b = { kind = "on_mark_b" }
call_b = { kind = "call_b", in = ["on_mark_b"] }
hear_a = { kind = "hear_a" }
rotate_left = { kind = "rotate_left", in = ["hear_a"] }
hear_b = { kind = "hear_b" }
rotate_right = { kind = "rotate_right", in = ["hear_b"] }
