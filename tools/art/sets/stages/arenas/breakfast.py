"""A breakfast table whose toasters throw a kid across it."""

from tools.art.kit.kerb import FLOOR
from tools.art.sets.stages.arenas import furniture
from tools.art.sets.stages.arenas.arena import ArenaMap, around, from_middle
from tools.art.sets.stages.scene import HEIGHT, WIDTH, Scene
from tools.art.shapes import box


def arena() -> ArenaMap:
    place = ArenaMap("breakfast", title="Giant Breakfast", gravity=1, ambience="kitchen")
    place.backdrop(Scene().flat(box(0, 0, WIDTH, HEIGHT), "#b4845c").flat(FLOOR, "#78ac98"))
    for pair, (across, down) in enumerate(((-1, -1), (1, 1), (-1, 1), (1, -1)), 1):
        place.zone("toaster", around(from_middle(660 * across, 195 * down), 150, 120), pair=pair)
        landing = around(from_middle(-300 * across, -150 * down), 40, 40)
        place.zone("landing", landing, is_round=True, pair=pair)
    place.furnish("hay-bale", furniture.hay_bale(), from_middle(0, -215), from_middle(0, 215))
    return place
