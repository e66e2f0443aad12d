"""The household: everyone whom the game knows. Each is held once, as a `Person`."""
