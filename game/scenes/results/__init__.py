"""The screens after a match."""
