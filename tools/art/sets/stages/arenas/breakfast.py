"""A breakfast table whose toasters throw a kid across it."""

from tools.art.drawing import Drawing
from tools.art.kit.kerb import BOTTOM, FLOOR, LEFT, RIGHT, TOP, kerb
from tools.art.kit.material import Material
from tools.art.sets.stages import animals
from tools.art.sets.stages.arenas import crockery, dinners
from tools.art.sets.stages.arenas.arena import ArenaMap, around, from_middle
from tools.art.sets.stages.arenas.crockery import CHINA, JAM
from tools.art.sets.stages.arenas.flat import FlatScene, eyes
from tools.art.sets.stages.scene import HEIGHT, WHITE, WIDTH, Scene, darker, lighter
from tools.art.shapes import box, union

_CLOTH = "#769bd0"
_PINE = "#dca468"
_WALL = "#fbd2b4"
_TABLE_BACK = 284
_CAT = 1130, 228  # between its eyes


def arena() -> ArenaMap:
    table = ArenaMap("breakfast", title="Giant Breakfast", gravity=1, ambience="kitchen")
    table.backdrop(_room(), _table(), _spread(), _cloth(), _kerb(), _clutter())
    blink = (Scene().put(eyes(awake), size=2) for awake in (True, False))
    table.put("life", table.prop("eyes", *blink, timing=animals.BLINK), _CAT)
    bee = table.prop("bee", crockery.bee())
    table.put("life", bee, (1712, 186), motion="bob", reach=9, seconds=2.5)
    steam = table.prop("steam", dinners.steam())
    table.put("life", steam, (860, 212), motion="rise", reach=24, seconds=4)
    for pair, (across, down) in enumerate(((-1, -1), (1, 1), (-1, 1), (1, -1)), 1):
        table.zone("toaster", around(from_middle(660 * across, 195 * down), 150, 120), pair=pair)
        landing = around(from_middle(-300 * across, -150 * down), 40, 40)
        table.zone("landing", landing, is_round=True, pair=pair)
    table.furnish("egg-cup", crockery.egg_cup(), from_middle(0, -215), from_middle(0, 215))
    return table


def _room() -> Scene:
    room = Scene().flat(box(0, 0, WIDTH, _TABLE_BACK), _WALL)
    stripes = union(box(x, 0, 120, _TABLE_BACK) for x in range(60, WIDTH, 240))
    return room.flat(stripes, lighter(_WALL, 0.25)).put(crockery.cat(), _CAT)


def _table() -> Scene:
    wood = FlatScene().flat(box(0, _TABLE_BACK, WIDTH, HEIGHT), _PINE)
    joints = union(box(0, y, WIDTH, 3) for y in range(_TABLE_BACK + 40, HEIGHT, 150))
    wood.flat(joints, darker(_PINE, 0.12)).flat(box(0, _TABLE_BACK, WIDTH, 4), darker(_PINE, 0.4))
    return wood.put(crockery.paws(), (_CAT[0], _TABLE_BACK))


def _spread() -> Scene:
    scene = Scene().put(crockery.cereal(), (130, 320)).put(crockery.bowl(), (340, 322))
    scene.put(crockery.teapot(), (600, 320), 0.8).put(crockery.cup(), (860, 322))
    scene.put(crockery.toast(), (1420, 322)).put(crockery.jar(JAM, "#7fc4b4"), (1600, 320), 0.8)
    return scene.put(crockery.jar("#ffb43c", JAM), (1820, 320))


def _cloth() -> Scene:
    """Gingham: the stripes are darker where they cross."""
    down = union(box(x, TOP, 82, BOTTOM - TOP) for x in range(LEFT + 41, RIGHT, 164))
    across = union(box(LEFT, y, RIGHT - LEFT, 64) for y in range(TOP + 32, BOTTOM, 128))
    cloth = Scene().flat(FLOOR, lighter(_CLOTH, 0.07)).flat(down | across, _CLOTH)
    return cloth.flat(down & across, darker(_CLOTH, 0.04))


def _kerb() -> Drawing:
    """The cloth's stitched hem."""
    stitches = [box(x, y, 18, 4) for x in range(LEFT, RIGHT, 30) for y in (TOP - 30, BOTTOM + 13)]
    stitches += [box(x, y, 4, 18) for x in (LEFT - 14, RIGHT + 12) for y in range(TOP, BOTTOM, 30)]
    hem = Material(WHITE, CHINA, darker(CHINA, 0.16), "#44508c")
    return kerb(hem, Scene().flat(union(stitches), JAM))


def _clutter() -> Scene:
    scene = Scene().put(crockery.spoon(), (56, 900)).put(crockery.knife(), (1866, 900))
    for at in ((56, 990), (1866, 990)):
        scene.put(crockery.hoop(), at)
    return scene
