"""What the screens after a match and between a Cup's rounds are built on."""
