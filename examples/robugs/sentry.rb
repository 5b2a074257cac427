robug = 1
name = "Sentry"
about = "Fires a burst of exactly three shots when an enemy steps into view, then holds its fire. One delay spots the moment of change, and two more echo it."

[parts]
eye       = { kind = "enemy_radar", facing = "front", label = "enemy now" }
before    = { kind = "delay", in = ["eye"], label = "a tick ago" }
was_clear = { kind = "not", in = ["before"] }
first     = { kind = "and", in = ["eye", "was_clear"], label = "just appeared" }
second    = { kind = "delay", in = ["first"], label = "echo" }
third     = { kind = "delay", in = ["second"], label = "echo" }
early     = { kind = "or", in = ["first", "second"] }
burst     = { kind = "or", in = ["early", "third"] }
gun       = { kind = "gun", facing = "front", in = ["burst"] }
