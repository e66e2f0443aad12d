"""Count!: a circus ring, its clown, and what he juggles."""

from tools.art.sets.rush.count import clown, props, ring


def draw_all() -> None:
    for part in (clown, props, ring):
        part.draw_all()
