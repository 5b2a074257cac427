robug = 2
name = "Warlord"
about = "It makes for the hill or the next flag, picks up food on the way for reinforcements, and has a gun on every side."

[parts]

[[states]]
name = "advance"
do = ["gun.front if enemy_radar.front", "gun.left if enemy_radar.left", "gun.right if enemy_radar.right", "gun.back if enemy_radar.back"]
arrows = [
    { when = "food_radar.front and not bumper.front", to = "advance", do = ["thruster.front"] },
    { when = "compass.front and bumper.front", to = "go round" },
    { when = "compass.front", to = "advance", do = ["thruster.front"] },
    { when = "compass.left", to = "advance", do = ["rotate_left", "thruster.front"] },
    { when = "compass.right or compass.back", to = "advance", do = ["rotate_right", "thruster.front"] },
    { when = "bumper.back", to = "advance", do = ["thruster.front"] },
]

[[states]]
name = "go round"
do = ["gun.front if enemy_radar.front", "gun.left if enemy_radar.left", "gun.right if enemy_radar.right", "thruster.left if coin1 and bumper.front", "thruster.right if not coin1 and bumper.front"]
arrows = [{ when = "not bumper.front or coin2 and coin3", to = "advance", do = ["thruster.front"] }]
