"""A roof with two fans, which blow opposite ways across it."""

from tools.art.kit.kerb import FLOOR
from tools.art.sets.stages.arenas import furniture
from tools.art.sets.stages.arenas.arena import ArenaMap, from_middle, on_floor
from tools.art.sets.stages.scene import HEIGHT, WIDTH, Scene
from tools.art.shapes import box


def arena() -> ArenaMap:
    place = ArenaMap("rooftop", title="Windy Roof", gravity=1, ambience="garden")
    place.backdrop(Scene().flat(box(0, 0, WIDTH, HEIGHT), "#b4845c").flat(FLOOR, "#78ac98"))
    place.zone("fan", on_floor(420, 0, 640, 640), direction="down", speed=190)
    place.zone("fan", on_floor(1000, 0, 1220, 640), direction="up", speed=190)
    place.furnish("hay-bale", furniture.hay_bale(), from_middle(-600), from_middle(600))
    return place
