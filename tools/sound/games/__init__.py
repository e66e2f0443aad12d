"""A module for each game, named by its id: its `TUNE`, and `RECIPES` for any effects of its own."""
