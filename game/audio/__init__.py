"""The mixer, the cues and the announcer's lines. Internal."""
