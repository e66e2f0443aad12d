"""Copy!: a patisserie, its chef, and its cakes."""

from tools.art.sets.rush.band import chef, props, shop


def draw_all() -> None:
    for part in (chef, props, shop):
        part.draw_all()
