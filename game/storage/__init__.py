"""The user folder: settings, saves and the hall of fame. Internal."""
