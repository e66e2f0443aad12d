"""Who?: a quiz studio, its host, and a picture for each question."""

from tools.art.sets.rush.who import pictures, studio


def draw_all() -> None:
    studio.draw_all()
    pictures.draw_all()
