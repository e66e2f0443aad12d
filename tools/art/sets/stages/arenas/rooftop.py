"""The bakery's roof at dusk, with two fans, which blow opposite ways across it."""

from tools.art.drawing import Drawing
from tools.art.kit.kerb import BOTTOM, FLOOR, KERB_TOP, LEFT, RIGHT, TOP, WALL_FOOT, kerb
from tools.art.kit.material import Material
from tools.art.kit.sketch import INK
from tools.art.sets.stages.arenas import skyline
from tools.art.sets.stages.arenas.arena import MIDDLE, ArenaMap, Furniture, from_middle, on_floor
from tools.art.sets.stages.arenas.matt import Matt, MattMap
from tools.art.sets.stages.arenas.skyline import CREAM, GOLD, MINT, NIGHT, PINK
from tools.art.sets.stages.scene import HEIGHT, WIDTH, darker, lighter
from tools.art.shapes import Shape, box, ellipse, path, union

_LEAD, _BRICK, _TILES = "#708c9c", "#cc7460", "#8c4c68"


def arena() -> ArenaMap:
    place = MattMap("rooftop", title="Windy Roof", gravity=1, ambience="garden")
    place.backdrop(skyline.town(), _tiles(), skyline.washing(), _sign(), _floor(), _parapet())
    kite = place.prop("kite", skyline.kite())
    for at, size, seconds in zip(skyline.KITES, (1, 0.8), (3, 4), strict=True):
        place.put("life", kite, at, size, motion="bob", reach=6, seconds=seconds)
    pigeon = place.prop("pigeon", skyline.pigeon())
    for at, phase in (((58, 560), 0), ((66, 850), 0.4), ((1862, 720), 0.7)):
        place.put("life", pigeon, at, motion="drift", reach=8, seconds=5, phase=phase)
    place.zone("fan", on_floor(420, 0, 640, 640), direction="down", speed=190)
    place.zone("fan", on_floor(1000, 0, 1220, 640), direction="up", speed=190)
    place.furnish("chimney", _chimney(), from_middle(-600), from_middle(600))
    return place


def _tiles() -> Matt:
    roof = Matt().flat(box(0, WALL_FOOT, WIDTH, HEIGHT), _TILES)
    for row, y in enumerate(range(WALL_FOOT + 16, HEIGHT, 36)):
        scallops = "q0 24 24 24t24 -24" * (WIDTH // 48 + 1)
        roof.cord(f"M{row % 2 * -24} {y}{scallops}", darker(_TILES, 0.2), 4)
    roof.small(box(-8, WALL_FOOT - 4, WIDTH + 16, 16), lighter(_TILES, 0.2))
    for x, y in ((56, 700), (1866, 520), (1866, 930)):
        roof.small(path("M-34 40V-20L0 -50L34 -20V40Z").moved(x, y), _BRICK)
        roof.small(box(x - 20, y - 20, 40, 48, 12), GOLD)
        roof.cord(f"M{x} {y - 19}v46m-19 -24h38", darker(_BRICK, 0.3), 3)
        roof.rod(f"M{x - 42} {y - 16}l42 -38l42 38", CREAM, 6)
    return roof


def _pretzel() -> Shape:
    half = path("M0 40C-84 40 -78 -50 -32 -42Q-4 -36 36 44").stroked(19)
    return half | half.mirrored()


def _sign() -> Matt:
    sign = Matt().rod("M920 330V270M1000 330V270", NIGHT, 6)
    board = box(852, 166, 216, 136, 40)
    sign.solid(board, PINK, 4).small(board.grown(-18), NIGHT)
    bulbs = [(x, y) for x in range(896, 1030, 32) for y in (175, 293)]
    for at in bulbs + [(x, y) for x in (861, 1059) for y in (202, 234, 266)]:
        sign.flat(ellipse(*at, 5), CREAM)
    sign.solid(_pretzel().scaled(0.8).moved(960, 232), GOLD, 3, 3)
    sign.rod("M1790 330V204M1760 262h60", NIGHT, 3).small(path("M1816 252l20 10l-20 10Z"), GOLD)
    cockerel = path(
        "M-40 -44Q-18 -52 -8 -26Q6 -24 8 -46Q22 -62 30 -46L42 -40L30 -34Q32 4 0 2Q-34 0 -40 -44Z"
    )
    sign.small(ellipse(1809, 182, 9, 8), PINK).small(cockerel.moved(1790, 238), MINT)
    return sign.eye(1811, 195, 3)


def _floor() -> Matt:
    floor = Matt().flat(FLOOR, darker(_LEAD, 0.08))
    for column, x in enumerate(range(LEFT, RIGHT, 205)):
        for row, y in enumerate(range(TOP - column % 2 * 107, BOTTOM, 214)):
            sheet = box(x + 2, y + 2, 202, 211) & FLOOR
            floor.flat(sheet, lighter(_LEAD, (row + column) % 2 * 0.04))
            for across, down in ((16, 16), (190, 16), (16, 199), (190, 199)):
                floor.flat(ellipse(x + across, y + down, 3) & FLOOR, darker(_LEAD, 0.08))
    return floor.flat(_pretzel().scaled(1.6).moved(*MIDDLE), lighter(_LEAD, 0.12))


def _parapet() -> Drawing:
    joints = [box(x, 0, 4, HEIGHT) for x in range(LEFT + 40, RIGHT - 20, 60)]
    joints += [box(0, y, WIDTH, 4) for y in range(TOP + 20, BOTTOM - 10, 60)]
    mortar = Matt().flat(union(joints) & KERB_TOP, lighter(_BRICK, 0.5))
    return kerb(Material(lighter(_BRICK, 0.4), _BRICK, darker(_BRICK, 0.22), "#602c44"), mortar)


def _chimney() -> Furniture:
    side, height = 100, 62
    whole = box(-50, -50 - height, side, side + height, 6)
    scene = Matt().flat(box(-53, -50, side + 17, side + 8, 14), INK, 0.25).solid(whole, _BRICK, 6)
    for row, y in enumerate(range(-4, 50, 18)):
        joints = (box(x, y, 3, 18) for x in range(-34 + row % 2 * 16, 46, 33))
        scene.flat(union([box(-50, y, side, 3), *joints]), lighter(_BRICK, 0.5))
    scene.edge(whole, darker(_BRICK, 0.1), 4.5).solid(box(-54, -114, 108, 110, 8), "#dcc4b4", 10)
    for x, y in ((-21, -62), (20, -30)):
        scene.solid(box(x - 19, y - 54, 38, 62, 14), "#ec9460", 7, 3)
        scene.small(ellipse(x, y - 46, 23, 16), "#ec9460").flat(ellipse(x, y - 47, 14, 9), NIGHT)
    return Furniture(scene, side, side)
