"""The starter's arena: a bare room, furniture and some pieces, for a family to make its own."""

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
    room.zone("jelly", around(from_middle(0, -290), 480, 60))
    room.zone("breakable", around(from_middle(-680, 210), 150, 90))
    room.zone("toaster", around(from_middle(700, -220), 150, 120), pair=1)
    room.zone("landing", around(from_middle(-160, -80), 92, 92), is_round=True, pair=1)
    for way in (-1, 1):
        room.zone(
            "door", around(from_middle(700 * way, 220 * way), 112, 112), is_round=True, pair=1
        )
    return room
