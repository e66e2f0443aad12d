"""Behind the skirting board: a mouse family's parlour, walls of cheese, and doors that pair up."""

from tools.art.drawing import Drawing
from tools.art.kit.figures import heart, star
from tools.art.kit.kerb import BOTTOM, FLOOR, LEFT, RIGHT, TOP, WALL_FOOT, kerb
from tools.art.kit.material import Material
from tools.art.kit.sketch import INK
from tools.art.sets.stages.arenas import parlour
from tools.art.sets.stages.arenas.arena import MIDDLE, ArenaMap, Furniture, around, from_middle
from tools.art.sets.stages.arenas.matt import Matt, MattMap
from tools.art.sets.stages.arenas.parlour import BLUE, CHEESE, CREAM, GREEN, RED, WOOD
from tools.art.sets.stages.scene import HEIGHT, WIDTH, darker, lighter
from tools.art.shapes import box, ellipse

_PAPER, _BOARDS, _RUG = "#5c8c78", "#70484c", "#a46c88"


def arena() -> ArenaMap:
    place = MattMap("mousehole", title="Mouse Holes", gravity=1, ambience="kitchen")
    place.backdrop(_wall(), _furnishings(), _floor(), _tape_measure(), _clutter())
    mouse = place.prop("mouse", parlour.mouse())
    for at, size, seconds in (((64, 262), 1, 4), ((1864, 640), 0.8, 2), ((54, 850), 0.7, 3)):
        place.put("life", mouse, at, size, motion="bob", reach=3, seconds=seconds)
    pupils = place.prop("cat", parlour.cats_pupils())
    place.put("life", pupils, (960, 246), motion="drift", reach=9, seconds=6)
    for pair, down in enumerate((-1, 1), 1):
        for way in (-1, 1):
            door = around(from_middle(680 * way, 190 * way * down), 112, 112)
            place.zone("door", door, is_round=True, pair=pair)
    place.furnish("cheese", _cheese(), from_middle(-280, -195), from_middle(280, 195))
    return place


def _wall() -> Matt:
    wall = Matt().flat(box(0, 0, WIDTH, WALL_FOOT), _PAPER)
    for x in range(0, WIDTH, 96):
        wall.flat(box(x + 24, 0, 48, WALL_FOOT), lighter(_PAPER, 0.08))
        for y in range(70, 270, 60):
            wall.flat(heart(8).moved(x, y), lighter(_PAPER, 0.2))
    wall.solid(box(-8, -8, WIDTH + 16, 44), darker(WOOD, 0.25))
    wall.small(box(-8, 284, WIDTH + 16, 60), darker(WOOD, 0.25))
    wall.solid(box(836, 152, 248, 320, 124), WOOD, 5)
    return wall.put(parlour.cat_at_the_hole(), (960, 246))


def _furnishings() -> Matt:
    scene = Matt().put(parlour.reel(RED), (64, 334)).put(parlour.bed(BLUE), (180, 330))
    scene.put(parlour.bed(RED), (1480, 330)).put(parlour.watch(), (1170, 216))
    scene.put(parlour.reel(BLUE), (1300, 334), 0.9).put(parlour.thimble(), (1300, 268))
    scene.put(parlour.domino(), (550, 330)).put(parlour.reel(GREEN), (770, 334), 0.7)
    scene.put(parlour.wedge(), (770, 282), 0.8).put(parlour.candle(), (1856, 330))
    for at, angle, colour, picture in (
        ((466, 210), -6, BLUE, Matt().put(parlour.mouse(), (0, 26), 0.55)),
        ((660, 206), 5, RED, Matt().put(parlour.wedge(), (0, 14), 0.6)),
        ((1410, 204), -4, GREEN, Matt().flat(heart(18), CREAM)),
        ((1756, 206), 6, RED, Matt().flat(star(22, 11), CHEESE)),
    ):
        scene.put(parlour.stamp(colour).put(picture), at, angle=angle)
    return scene


def _floor() -> Matt:
    floor = Matt().flat(box(0, WALL_FOOT, WIDTH, HEIGHT), _BOARDS)
    for y in range(WALL_FOOT, HEIGHT, 120):
        floor.flat(box(0, y, WIDTH, 4), darker(_BOARDS, 0.3))
    floor.flat(FLOOR, _RUG)
    for index, half in enumerate(range(400, 60, -56)):
        ring = box(*around(MIDDLE, 2 * half + 900, 2 * half), half)
        floor.flat(ring & FLOOR, darker(_RUG, 0.05) if index % 2 == 0 else lighter(_RUG, 0.03))
    for x in range(-400, 401, 200):
        floor.flat(heart(32).moved(*from_middle(x)), lighter(_RUG, 0.12))
    for y in (TOP + 22, BOTTOM - 22):
        for x in range(LEFT + 40, RIGHT - 20, 40):
            floor.cord(f"M{x - 6} {y - 6}l12 12m0 -12l-12 12", lighter(_RUG, 0.12), 4)
    return floor


def _tape_measure() -> Drawing:
    marks, ink = Matt(), "#34587c"
    for index, x in enumerate(range(LEFT + 20, RIGHT - 10, 20)):
        for y in (TOP - 42, BOTTOM):
            marks.flat(box(x, y, 3, 9 if index % 5 else 18), ink)
    for index, y in enumerate(range(TOP, BOTTOM - 10, 20)):
        for x in (LEFT - 26, RIGHT):
            marks.flat(box(x, y, 9 if index % 5 else 18, 3), ink)
    return kerb(Material(CREAM, lighter(BLUE, 0.5), BLUE, ink), marks)


def _clutter() -> Matt:
    scene = Matt()
    for at, colour, size in (
        ((56, 440), RED, 1), ((1866, 640), GREEN, 1.1), ((54, 850), BLUE, 1),
        ((1872, 800), RED, 0.7),
    ):  # fmt: skip
        scene.put(parlour.button(colour), at, size)
    scene.rod("M1850 420l10 96a14 14 0 0 0 28 -4l-8 -70a9 9 0 0 0 -18 2l6 54", "#c8c8e0", 2)
    scene.put(parlour.wedge(), (56, 650)).put(parlour.wool(GREEN), (44, 1030))
    return scene.put(parlour.wool(RED), (1876, 1010))


def _cheese() -> Furniture:
    width, depth, height = 80, 250, 54
    whole = box(-40, -125 - height, width, depth + height, 8)
    top = box(-40, -125 - height, width, depth, 8)
    side = darker(CHEESE, 0.2)
    scene = Matt().flat(box(-43, -125, width + 17, depth + 8, 14), INK, 0.25)
    scene.flat(whole, side).flat(top, CHEESE).flat(top - top.moved(6, 7), lighter(CHEESE, 0.5))
    for x, y, size, colour in (
        (-10, -146, 15, CHEESE), (38, -106, 20, CHEESE), (-16, -76, 9, CHEESE),
        (8, -36, 17, CHEESE), (-38, 6, 18, CHEESE), (16, 36, 11, CHEESE),
        (-14, 94, 12, side), (22, 110, 8, side),
    ):  # fmt: skip
        hole = ellipse(x, y, size) & whole
        scene.flat(hole, darker(colour, 0.32)).flat(hole & hole.moved(4, 5), darker(colour, 0.16))
    return Furniture(scene.edge(whole, darker(CHEESE, 0.3), 4.5), width, depth)
