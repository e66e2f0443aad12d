"""Behind the skirting board: walls of cheese, and doors that pair up."""

from tools.art.kit.kerb import FLOOR
from tools.art.sets.stages.arenas.arena import ArenaMap, around, from_middle, on_floor
from tools.art.sets.stages.scene import HEIGHT, WIDTH, Scene
from tools.art.shapes import box


def arena() -> ArenaMap:
    place = ArenaMap("mousehole", title="Mouse Holes", gravity=1, ambience="kitchen")
    place.backdrop(Scene().flat(box(0, 0, WIDTH, HEIGHT), "#b4845c").flat(FLOOR, "#78ac98"))
    for pair, down in enumerate((-1, 1), 1):
        for way in (-1, 1):
            door = around(from_middle(680 * way, 190 * way * down), 112, 112)
            place.zone("door", door, is_round=True, pair=pair)
    place.zone("furniture", on_floor(500, 0, 580, 250))
    place.zone("furniture", on_floor(1060, 390, 1140, 640))
    return place
