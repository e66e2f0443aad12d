"""The stages and arenas in levels/: their pictures, and the first layout of their maps."""

from tools.art.sets.stages import arenas, fair, garden, kitchen, moon, starter


def draw_all() -> None:
    for stage in (kitchen, fair, garden, moon, starter):
        stage.level().save()
    for arena in arenas.ARENAS:
        arena().save()
