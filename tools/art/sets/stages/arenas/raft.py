"""A raft of logs on a lake, with water all round it."""

import random

from tools.art.kit.kerb import BOTTOM, LEFT, RIGHT, TOP
from tools.art.kit.sketch import INK
from tools.art.sets.stages.arenas import lake
from tools.art.sets.stages.arenas.arena import ArenaMap, Furniture, from_middle, on_floor
from tools.art.sets.stages.arenas.lake import CREAM, RED, SHORE, WATER
from tools.art.sets.stages.arenas.matt import Matt, MattMap
from tools.art.sets.stages.scene import HEIGHT, WIDTH, darker, lighter
from tools.art.shapes import box, ellipse, path, union

_LOGS, _JETTY, _ROPE = "#b89068", "#a87860", "#dcc090"
_DECK = on_floor(130, 90, 1510, 550)
_LOG_WIDTH = 69


def arena() -> ArenaMap:
    place = MattMap("raft", title="The Raft", gravity=1, ambience="garden")
    place.backdrop(lake.far_bank(), _water(), _buoys(), _jetty(), _raft(), _plants())
    duck = place.prop("duck", lake.duck())
    for at, size, phase in (((66, 560), 1, 0), ((84, 622), 0.6, 0.3), ((50, 668), 0.6, 0.6)):
        place.put("life", duck, at, size, motion="bob", reach=4, seconds=3, phase=phase)
    place.put("life", place.prop("frog", lake.frog()), (1852, 712), motion="bob", reach=3)
    boat = place.prop("boat", lake.paper_boat())
    place.put("life", boat, (1852, 500), motion="drift", reach=12, seconds=7)
    for water in ((0, 0, 1640, 90), (0, 550, 1640, 640), (0, 90, 130, 550), (1510, 90, 1640, 550)):
        place.zone("hole", on_floor(*water))
    place.furnish("barrel", _barrel(), from_middle(-290), from_middle(290))
    return place


def _water() -> Matt:
    water = Matt().flat(box(0, SHORE, WIDTH, HEIGHT), WATER)
    water.flat(box(0, TOP, WIDTH, 34), darker(WATER, 0.16))
    for row, y in enumerate(range(TOP + 50, HEIGHT, 58)):
        for x in range(row % 2 * 90 + 6, WIDTH, 180):
            water.cord(f"M{x} {y}q12 10 24 0q12 10 24 0", lighter(WATER, 0.22), 4)
    return water


def _buoys() -> Matt:
    line = Matt().cord(f"M{LEFT} {TOP}V{BOTTOM}H{RIGHT}V{TOP}", lighter(WATER, 0.5), 3)
    sides = [(x, y) for x in (LEFT, RIGHT) for y in range(TOP + 80, BOTTOM, 80)]
    for x, y in sides + [(x, BOTTOM) for x in range(LEFT, RIGHT + 1, 82)]:
        buoy = ellipse(x, y, 10)
        line.flat(ellipse(x, y + 7, 16, 7), lighter(WATER, 0.22)).flat(buoy, RED)
        line.flat(box(x - 10, y - 3, 20, 6) & buoy, CREAM).edge(buoy, RED, 2)
    return line


def _jetty() -> Matt:
    jetty, top = Matt(), SHORE - 8
    for x in range(80, WIDTH, 160):
        jetty.flat(ellipse(x, TOP + 32, 20, 6), lighter(WATER, 0.22))
        jetty.small(box(x - 10, TOP, 20, 32, 6), darker(_JETTY, 0.2))
    jetty.fill(
        box(-8, top, WIDTH + 16, TOP + 18 - top), darker(_JETTY, 0.25), darker(_JETTY, 0.5), 4
    )
    for x in range(0, WIDTH, 40):
        jetty.flat(box(x + 1, top + 2, 38, TOP + 6 - top), lighter(_JETTY, x % 120 / 900))
    return jetty


def _raft() -> Matt:
    """Its outline lies on the inner edge of the water's zones."""
    left, top, width, depth = _DECK
    starts = range(round(left), round(left + width), _LOG_WIDTH)
    logs = [box(x, top, _LOG_WIDTH, depth, 18) for x in starts]
    whole, raft, chance = (
        union([*logs, box(left, top + 18, width, depth - 36)]),
        Matt(),
        random.Random(3),
    )
    wash = union(ellipse(x + _LOG_WIDTH / 2, y, 46, 17) for x in starts for y in (top, top + depth))
    for x in (left, left + width):
        wash |= union(ellipse(x, top + down, 17, 36) for down in range(20, round(depth), 60))
    raft.fill(wash | whole, lighter(WATER, 0.22), lighter(WATER, 0.5), 3)
    raft.flat(whole, darker(_LOGS, 0.14))
    for x, log in zip(starts, logs, strict=True):
        bark = lighter(_LOGS, chance.choice((0, 0.05)))
        raft.flat(log & box(x + 1, top, 66, depth), darker(_LOGS, 0.06))
        raft.flat(log & box(x + 1, top, 52, depth), bark)
        for _ in range(3):
            grain = f"M{x + chance.randrange(14, 44)} {top + chance.randrange(60, 320)}v56"
            raft.cord(grain, darker(_LOGS, 0.06), 4)
        middle, foot = x + _LOG_WIDTH / 2, top + depth - 17
        raft.fill(ellipse(middle, foot, 33, 17), _ROPE, darker(_LOGS, 0.25), 3)
        raft.stroke(ellipse(middle, foot, 18, 8), _LOGS, 3)
        for y in (top + 26, top + 35, foot - 42, foot - 33):
            lashing = f"M{x + 4} {y + 3}q30 -9 61 0"
            raft.cord(lashing, darker(_LOGS, 0.14), 11).cord(lashing, _ROPE, 6)
    return raft.edge(whole, darker(_LOGS, 0.4), 4)


def _plants() -> Matt:
    scene = Matt()
    for at, size, way in (
        ((1852, 708), 1.3, 1), ((60, 800), 1, -1), ((1876, 600), 0.7, -1), ((44, 452), 0.8, 1),
        ((470, 1052), 0.9, -1), ((540, 1066), 0.6, 1), ((1380, 1054), 1, 1), ((1846, 840), 0.8, -1),
    ):  # fmt: skip
        scene.put(lake.lily_pad(way), at, size)
    for at in ((62, 800), (1376, 1054), (1848, 840)):
        scene.put(lake.lily(), at)
    return scene.put(lake.reeds(), (40, 1084)).put(lake.reeds(), (1880, 1084))


def _barrel() -> Furniture:
    radius, height, paint = 42, 58, "#d85860"
    whole = box(-radius, -height - radius, 2 * radius, height + 2 * radius, radius)
    scene = Matt().flat(ellipse(7, 4, radius + 5, radius + 3), INK, 0.25).solid(whole, paint, 10)
    for x in (-24, 0, 24):
        scene.flat(box(x - 1, -height, 3, 2 * height) & whole, darker(paint, 0.25))
    for up in (38, 12):
        scene.flat(
            (ellipse(0, 10 - up, radius + 2) - ellipse(0, -up, radius + 4, radius + 1)) & whole,
            CREAM,
        )
    scene.small(ellipse(0, -height, radius), lighter(paint, 0.2))
    scene.small(ellipse(0, -height, radius - 9), _JETTY)
    fish = path("M-22 0Q-6 -18 12 -3L22 -11V11L12 3Q-6 18 -22 0Z").moved(0, -height)
    scene.flat(fish, CREAM).flat(ellipse(-12, -height - 1, 2.5), _JETTY)
    return Furniture(
        scene.edge(whole, darker(paint, 0.2), 4.5), 2 * radius, 2 * radius, is_round=True
    )
