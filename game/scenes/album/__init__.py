"""The album: its people, their stickers and what those bring, and the pictures."""
