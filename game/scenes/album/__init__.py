"""The album: its people, their stickers and what those bring, the pictures, and the ladder."""
