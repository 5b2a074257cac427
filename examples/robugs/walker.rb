robug = 1
name = "Walker"
about = "The simplest robug that does anything: it walks straight ahead until something is in the way. Give it a bumper and a rotator and you have the Wall dodger."

[parts]
go    = { kind = "on" }
motor = { kind = "thruster", facing = "front", in = ["go"], label = "always forward" }
