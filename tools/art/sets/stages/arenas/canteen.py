"""The canteen: cover everywhere, until the tables break."""

from tools.art.kit.kerb import FLOOR
from tools.art.sets.stages.arenas.arena import ArenaMap, around, from_middle
from tools.art.sets.stages.scene import HEIGHT, WIDTH, Scene
from tools.art.shapes import box


def arena() -> ArenaMap:
    place = ArenaMap("canteen", title="The Canteen", gravity=1, ambience="kitchen")
    place.backdrop(Scene().flat(box(0, 0, WIDTH, HEIGHT), "#b4845c").flat(FLOOR, "#78ac98"))
    for across, down, width, depth in (
        (-485, -150, 170, 80),
        (485, -150, 170, 80),
        (-485, 150, 170, 80),
        (485, 150, 170, 80),
        (-210, 0, 90, 130),
        (210, 0, 90, 130),
    ):
        place.zone("breakable", around(from_middle(across, down), width, depth))
    return place
