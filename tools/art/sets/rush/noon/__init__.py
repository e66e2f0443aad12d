"""Draw!: a Wild West street, the hats, and all that comes out of the saloon."""

from tools.art.sets.rush.noon import hats, street, things


def draw_all() -> None:
    for part in (hats, street, things):
        part.draw_all()
