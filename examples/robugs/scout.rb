robug = 2
name = "Scout"
about = "Drawn as states. It wanders until it sees food, runs to that, and backs away firing from any enemy. Place it, and choose Colour By State."

[parts]

[[states]]
name = "wander"
at = [0, 0]
do = ["thruster.front", "rotate_right if bumper.front or (coin1 and coin2 and coin3)"]
arrows = [
    { when = "enemy_radar.front", to = "retreat" },
    { when = "food_radar.front and not enemy_radar.front", to = "run to food" },
]

[[states]]
name = "run to food"
at = [34, -7]
do = ["thruster.front"]
arrows = [
    { when = "bumper.front or not food_radar.front", to = "wander" },
]

[[states]]
name = "retreat"
at = [20, 15]
do = ["thruster.back", "gun.front if enemy_radar.front"]
arrows = [
    { when = "not enemy_radar.front", to = "wander", do = ["rotate_left"] },
]
