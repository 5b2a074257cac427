robug = 1
name = "One in eight"
about = "True by chance in one tick out of eight: whenever three coins all fall heads. Each copy has coins of its own."

[parts]
coin1 = { kind = "random" }
coin2 = { kind = "random" }
coin3 = { kind = "random" }
two   = { kind = "and", in = ["coin1", "coin2"], label = "1 in 4" }
three = { kind = "and", in = ["two", "coin3"], label = "1 in 8" }
lucky = { kind = "output", in = ["three"] }
