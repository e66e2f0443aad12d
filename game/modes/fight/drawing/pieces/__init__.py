"""The arena pieces that the game draws itself, at whatever size a map gives them."""
