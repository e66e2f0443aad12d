"""Picking a photo, placing a face in it by hand, and hanging it on the wall."""
