"""The eight kids, in layers. Heads and bodies have (0, 0) in the middle of the face."""

from tools.art.sets.kids import bodies, eyes, gags, heads, mouths, people, spotlight


def draw_all() -> None:
    for layers in (heads, bodies, eyes, mouths, gags, spotlight, people):
        layers.draw_all()
