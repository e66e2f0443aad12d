"""Keyboard, pads and mouse, and who holds which. Internal."""
