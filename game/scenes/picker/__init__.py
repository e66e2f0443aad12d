"""Choosing what to play, and the questions before it starts."""
