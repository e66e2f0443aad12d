"""The screens before a match, and the dialogs. Internal."""
