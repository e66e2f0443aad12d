"""What every game's show is built from. Internal."""
