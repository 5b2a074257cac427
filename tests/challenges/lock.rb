robug = 1

[parts]
a = { kind = "delay", in = ["key"] }
and = { kind = "and", in = ["c", "a"] }
b = { kind = "delay", in = ["a"] }
c = { kind = "delay", in = ["b"] }
key = { kind = "input" }
nand = { kind = "nand", in = ["and", "key"] }
nor = { kind = "nor", in = ["b", "nand"] }
open = { kind = "output", in = ["nor"] }
