"""The screens after a match. Internal."""
