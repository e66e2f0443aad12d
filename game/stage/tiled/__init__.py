"""Reads what Tiled saves into pieces of art and shapes. Knows nothing of the game."""
