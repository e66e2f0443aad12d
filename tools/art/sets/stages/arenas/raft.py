"""A raft, with water all round it."""

from tools.art.kit.kerb import FLOOR
from tools.art.sets.stages.arenas import furniture
from tools.art.sets.stages.arenas.arena import ArenaMap, from_middle, on_floor
from tools.art.sets.stages.scene import HEIGHT, WIDTH, Scene
from tools.art.shapes import box


def arena() -> ArenaMap:
    place = ArenaMap("raft", title="The Raft", gravity=1, ambience="garden")
    place.backdrop(Scene().flat(box(0, 0, WIDTH, HEIGHT), "#b4845c").flat(FLOOR, "#78ac98"))
    for water in ((0, 0, 1640, 90), (0, 550, 1640, 640), (0, 90, 130, 550), (1510, 90, 1640, 550)):
        place.zone("hole", on_floor(*water))
    place.furnish("hay-bale", furniture.hay_bale(), from_middle(-290), from_middle(290))
    return place
