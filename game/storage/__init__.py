"""The user folder: settings, people, saves, replays and pictures. Internal."""
