"""The window, and what draws in it. Internal."""
