"""The parts of which a person's own look is made. The game fills in their colours."""

from tools.art.sets.kids.people import clothes, faces, features, hairstyles, photo


def draw_all() -> None:
    for parts in (faces, features, hairstyles, clothes, photo):
        parts.draw_all()
