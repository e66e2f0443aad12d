"""What several screens do with a player's own files."""
