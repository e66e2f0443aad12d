"""The screens of a match: live, taught or replayed. Internal."""
