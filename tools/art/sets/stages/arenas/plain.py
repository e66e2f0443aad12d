"""The starter's arena: a bare room and a tileset of furniture, for a family to make its own."""

from tools.art.kit.figures import star
from tools.art.kit.kerb import WALL_FOOT, plain_floor
from tools.art.sets.stages import garden
from tools.art.sets.stages.arenas import furniture
from tools.art.sets.stages.arenas.arena import ArenaMap, around, from_middle
from tools.art.sets.stages.scene import WHITE, WIDTH, Scene
from tools.art.shapes import box


def arena() -> ArenaMap:
    room = ArenaMap("starter", title="My Stage", gravity=1, ambience="kitchen", drift=False)
    wall = Scene().flat(box(0, 0, WIDTH, WALL_FOOT), "#a4c4ec")
    for row, y in enumerate(range(60, WALL_FOOT, 110)):
        for x in range(row % 2 * 80, WIDTH + 1, 160):
            wall.flat(star(16, 8).moved(x, y), WHITE, 0.2)
    room.backdrop(wall, plain_floor())
    room.furnish("toy-box", furniture.toy_box(), from_middle(-400), from_middle(400))
    room.furnish("barrel", furniture.barrel())
    room.furnish("present", furniture.present(garden.LILAC, garden.YELLOW))
    room.zone("conveyor", around(from_middle(0, 220), 480, 120), direction="right", speed=150)
    return room
