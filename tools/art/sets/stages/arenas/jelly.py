"""Jelly Land: walls that throw back stools and pies."""

from tools.art.kit.kerb import FLOOR
from tools.art.sets.stages.arenas.arena import ArenaMap, around, from_middle
from tools.art.sets.stages.scene import HEIGHT, WIDTH, Scene
from tools.art.shapes import box


def arena() -> ArenaMap:
    place = ArenaMap("jelly", title="Jelly Land", gravity=1, ambience="fair")
    place.backdrop(Scene().flat(box(0, 0, WIDTH, HEIGHT), "#b4845c").flat(FLOOR, "#78ac98"))
    for way in (-1, 1):
        place.zone("jelly", around(from_middle(800 * way), 40, 400))
        place.zone("jelly", around(from_middle(0, 300 * way), 560, 40))
        place.zone("jelly", around(from_middle(330 * way), 80, 150))
    return place
