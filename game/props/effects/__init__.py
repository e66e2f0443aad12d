"""Confetti, lights and backdrops. Internal."""
