"""The lobby's table under a shelf of heads from a photo, of which each player takes their own."""
