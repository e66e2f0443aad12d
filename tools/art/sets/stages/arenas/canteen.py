"""The canteen: cover everywhere, until the tables break."""

from tools.art.drawing import Drawing
from tools.art.kit.figures import beads, puff
from tools.art.kit.kerb import BOTTOM, FLOOR, KERB_TOP, LEFT, RIGHT, TOP, WALL_FOOT, kerb
from tools.art.kit.material import Material
from tools.art.sets.stages import animals
from tools.art.sets.stages.arenas import dinners
from tools.art.sets.stages.arenas.arena import ArenaMap, around, from_middle
from tools.art.sets.stages.arenas.dinners import BLUE, GREEN, PAPER, RED, STEEL, YELLOW
from tools.art.sets.stages.arenas.flat import EYE, FlatScene, eyes
from tools.art.sets.stages.scene import HEIGHT, WHITE, WIDTH, Scene, darker, lighter
from tools.art.shapes import box, ellipse, path, polygon, union

_LINO = "#5c9fae"
_PAINT = "#f0cf86"
_DADO = "#d9805f"
_WOOD = "#c98f5e"
_TILES = "#b9dfd6"
_HATCH = box(610, 150, 700, 140, 14)
_COOK = 960, 240  # between her eyes
_TABLES = (
    (-485, -150, 170, 80),
    (485, -150, 170, 80),
    (-485, 150, 170, 80),
    (485, 150, 170, 80),
    (-210, 0, 90, 130),
    (210, 0, 90, 130),
)


def arena() -> ArenaMap:
    hall = ArenaMap("canteen", title="The Canteen", gravity=1, ambience="kitchen")
    hall.backdrop(_wall(), _hatch(), _notices(), _floor(), _kerb(), _clutter())
    hall.put("life", hall.prop("eyes", eyes(True), eyes(False), timing=animals.BLINK), _COOK)
    ladle = hall.prop("ladle", dinners.ladle_in_hand())
    hall.put("life", ladle, (1046, 288), motion="sway", reach=9, seconds=3)
    steam = hall.prop("steam", dinners.steam())
    for phase, x in enumerate((720, 1190)):
        hall.put("life", steam, (x, 226), motion="rise", reach=24, seconds=4, phase=phase / 2)
    fish = hall.prop("goldfish", dinners.goldfish())
    hall.put("life", fish, (1826, 232), motion="drift", reach=20, seconds=7)
    for across, down, width, depth in _TABLES:
        hall.zone("breakable", around(from_middle(across, down), width, depth))
    return hall


def _wall() -> Scene:
    wall = FlatScene().flat(box(0, 0, WIDTH, WALL_FOOT), _PAINT)
    for row, y in enumerate(range(0, 250, 42)):
        for x in range(row % 2 * -48, WIDTH, 96):
            wall.flat(box(x + 2, y + 2, 92, 38), lighter(_PAINT, 0.14))
    wall.flat(box(0, 256, WIDTH, 80), _DADO)
    wall.flat(union(box(x, 256, 3, 80) for x in range(22, WIDTH, 48)), darker(_DADO, 0.12))
    wall.solid(box(-10, 250, WIDTH + 20, 12), lighter(_DADO, 0.25), 3, 2)
    for left in (36, 1724):
        wall.plain(box(left, 20, 160, 130), PAPER)
        for x in (left + 10, left + 84):
            for y in (30, 89):
                wall.flat(box(x, y, 66, 51), "#a4d8f0")
    return wall


def _hatch() -> Scene:
    scene = FlatScene().solid(box(592, 96, 736, 220, 16), _WOOD, 5).flat(_HATCH, _TILES)
    grout = [box(x, 150, 2, 140) for x in range(644, 1300, 35)]
    grout += [box(610, y, 700, 2) for y in range(184, 290, 35)]
    scene.flat(union(grout), darker(_TILES, 0.08)).edge(_HATCH, _WOOD)
    for y in (144, 128, 112):
        scene.solid(box(608, y, 704, 16), STEEL, 4, 2)
    scene.put(dinners.cook(), _COOK)
    scene.put(dinners.pot(RED), (720, 288)).put(dinners.pot(STEEL), (1190, 288))
    scene.put(dinners.mash(), (836, 288)).put(dinners.plates(), (1276, 288))
    scene.solid(box(590, 298, 740, 40), darker(STEEL, 0.1), 4, 2)
    scene.solid(box(574, 286, 772, 16, 8), STEEL, 4, 3)
    for x in range(630, 1300, 110):
        scene.flat(box(x - 24, 312, 48, 5), darker(STEEL, 0.3))
    return scene.small(ellipse(904, 286, 15, 11), dinners.SKIN)


def _notices() -> Scene:
    scene = FlatScene().solid(box(230, 164, 310, 126, 6), _WOOD, 4, 3)
    scene.flat(box(240, 174, 290, 106), darker(_WOOD, 0.14))
    for left, top in ((250, 184), (346, 192), (442, 182)):
        scene.flat(box(left, top, 78, 80), PAPER).flat(ellipse(left + 39, top + 2, 5), RED)
    scene.flat(union([ellipse(0, 0, 16), *beads(25, 4, 8)]).moved(289, 228), "#f6b83c")
    scene.flat(box(366, 234, 38, 30), BLUE).flat(path("M358 236L385 208L412 236Z"), RED)
    scene.flat(box(380, 246, 10, 18), PAPER).flat(box(477, 226, 8, 30), _WOOD)
    scene.flat(puff(481, 215, 16, 9, 9, 7), GREEN)
    scene.solid(box(1380, 164, 200, 126, 6), _WOOD, 4, 3).flat(box(1390, 174, 180, 106), "#42665e")
    scene.stroke(ellipse(1480, 227, 38), PAPER, 3)
    scene.cord("M1410 194v20q10 16 20 0v-20m-10 0v68M1542 262v-68q16 18 0 40", PAPER)
    scene.cord("M1467 216v5m26 -5v5M1462 235q18 18 36 0", YELLOW, 4)
    scene.plain(ellipse(1654, 204, 36), RED).flat(ellipse(1654, 204, 28), PAPER)
    scene.cord("M1654 184v20l12 8", EYE, 4)
    for index in range(7):
        tray = box(44 + index % 2 * 6, 262 - index * 12, 128, 12, 5)
        scene.plain(tray, (BLUE, RED, GREEN, YELLOW)[index % 4])
    scene.plain(box(1752, 184, 148, 90, 8), "#dff3f0").flat(box(1756, 200, 140, 70, 5), "#84c8e4")
    scene.cord("M1774 262q-8 -12 0 -22t0 -22M1880 262q8 -10 0 -18t0 -14", darker(GREEN, 0.15), 5)
    scene.flat(box(1756, 260, 140, 10), YELLOW)
    for left in (24, 1740):
        scene.solid(box(left, 274, 172, 62), _WOOD, 5, 2)
        scene.plain(box(left + 14, 286, 144, 32), _WOOD).flat(ellipse(left + 86, 302, 5), PAPER)
    return scene


def _floor() -> Scene:
    ground = Scene().flat(box(0, WALL_FOOT, WIDTH, HEIGHT), "#41707f").flat(FLOOR, _LINO)
    diamonds = (
        polygon([(x, y), (x + 64, y + 64), (x, y + 128), (x - 64, y + 64)])
        for x in range(64, WIDTH, 128)
        for y in range(TOP, BOTTOM, 128)
    )
    ground.flat(union(diamonds) & FLOOR, lighter(_LINO, 0.1))
    return ground.flat(box(0, WALL_FOOT, WIDTH, 5), darker(_DADO, 0.4))


def _kerb() -> Drawing:
    pads = [box(x, 0, 164, HEIGHT) for x in range(LEFT + 82, RIGHT, 328)]
    pattern = Scene().flat(union(pads) & KERB_TOP, lighter(_DADO, 0.15))
    return kerb(Material(WHITE, STEEL, darker(STEEL, 0.2), "#3c4468"), pattern)


def _clutter() -> Scene:
    scene = Scene().put(dinners.tray(RED), (56, 470)).put(dinners.tray(YELLOW), (1866, 720))
    scene.put(dinners.milk(), (54, 730)).put(dinners.milk(), (1866, 500))
    return scene.put(dinners.satchel(YELLOW), (54, 990)).put(dinners.satchel(RED), (1868, 1010))
