"""Stores a head that somebody has taken. All of it is for another thread."""

from game.photos.head import Head
from game.photos.reading import as_png
from game.storage.photos import Photos


def keep_head(photos: Photos, head: Head, oval: bool) -> str | None:
    """Gives the id for `Look.photo`, if it could be stored."""
    return photos.add_face(as_png((head.oval if oval else head.whole).crop((90, 160, 470, 644))))
