"""The stickers, which the album, the lobby and the ceremonies all show."""
