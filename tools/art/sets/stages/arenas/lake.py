"""What lies round the raft: the far bank, and what lives on the water."""

from tools.art.kit.figures import puff
from tools.art.sets.stages.arenas.matt import BLUSH, EYE, Matt
from tools.art.sets.stages.scene import WIDTH, darker, lighter
from tools.art.shapes import box, brush, ellipse, path, union

SHORE = 330
WATER, FOAM, RED, CREAM = "#2f72a4", "#b4e0ec", "#e8686c", "#fff0d4"
_SKY, _GRASS, _PINE, _TRUNK, _GOLD = "#a4dcec", "#8cc878", "#4c9c7c", "#a87860", "#ffd45e"


def far_bank() -> Matt:
    scene = Matt().flat(box(0, 0, WIDTH, SHORE), _SKY)
    for x, y in ((110, 96), (700, 80), (1260, 130), (1780, 90)):
        cloud = ellipse(x - 20, y - 22, 36) | ellipse(x + 28, y - 14, 26)
        scene.flat(cloud | box(x - 90, y - 16, 180, 32, 16), lighter(_SKY, 0.7))
    for x, y in ((800, 150), (1060, 120), (1420, 170), (330, 160)):
        peak = path("M-260 200L-20 8Q0 -6 20 8L260 200Z").moved(x, y)
        snow = path("M-80 -10V50L-40 44L-22 62L0 42L24 60L44 44L80 50V-10Z").moved(x, y)
        scene.flat(peak, "#8cb0dc").flat(snow & peak, lighter(_SKY, 0.7))
    hills = path(
        "M0 340V230Q200 190 460 262Q720 236 960 286Q1260 240 1480 258Q1740 190 1920 226V340Z"
    )
    scene.flat(hills, _GRASS).flat(hills - hills.moved(0, 8), lighter(_GRASS, 0.3))
    for x, y, size in (
        (130, 270, 0.7), (50, 310, 1.1), (540, 290, 0.6), (604, 304, 0.8), (1250, 290, 0.6),
        (1790, 268, 0.7), (1872, 312, 1.1),
    ):  # fmt: skip
        scene.put(_pine(), (x, y), size)
    for x in (200, 760, 1160, 1740):
        scene.small(puff(x, 318, 32, 12, 15, 8), darker(_GRASS, 0.12))
    return scene.put(_boathouse(), (1500, 324)).put(_tent(), (360, 320))


def _pine() -> Matt:
    scene = Matt().small(box(-8, -24, 16, 24), _TRUNK)
    for y, half in ((-22, 48), (-54, 38), (-86, 28)):
        scene.solid(
            path(f"M{-half} {y}L0 {y - 58}L{half} {y}Q0 {y + 14} {-half} {y}Z"), _PINE, 7, 3
        )
    return scene


def _tent() -> Matt:
    scene = Matt().cord("M0 -110v-30", _TRUNK, 4).small(path("M2 -142L36 -132L2 -120Z"), RED)
    scene.solid(path("M-100 0Q-40 -50 0 -116Q40 -50 100 0Z"), "#f8a860", 9, 3)
    scene.flat(path("M-30 0Q-8 -36 0 -84Q8 -36 30 0Z"), darker(_TRUNK, 0.4))
    flap = path("M0 -84Q-8 -36 -30 0L-48 -24Z")
    return scene.small(flap, CREAM).small(flap.mirrored(), CREAM)


def _boathouse() -> Matt:
    walls = path("M-120 0V-90L0 -150L120 -90V0Z")
    scene = Matt().solid(walls, RED, 6, 3)
    scene.flat(union(box(x, -150, 3, 150) for x in range(-100, 120, 25)) & walls, darker(RED, 0.12))
    scene.rod("M-138 -82L0 -152L138 -82", CREAM, 10).small(ellipse(0, -108, 15), _SKY)
    scene.small(box(-42, -76, 84, 76), CREAM).flat(box(-33, -67, 66, 66), darker(_TRUNK, 0.4))
    ring = ellipse(80, -48, 25) - ellipse(80, -48, 12)
    scene.flat(ring, CREAM).flat(ring & (box(74, -80, 12, 70) | box(50, -54, 60, 12)), "#8cb0dc")
    scene.edge(ring, RED, 3).rod("M-74 -30L-86 -84", _GOLD, 4)
    return scene.small(ellipse(-71, -20, 10, 20).turned(-12, (-71, -20)), _GOLD)


def lily_pad(way: int) -> Matt:
    pad = (ellipse(0, 0, 40, 22) - path("M4 2L50 4L34 26Z")).scaled(way, 1)
    return Matt().flat(pad.moved(3, 5), darker(WATER, 0.16)).small(pad, _PINE)


def lily() -> Matt:
    scene = Matt()
    for angle in (-68, 68, -34, 34, 0):
        scene.solid(path("M0 2Q-18 -12 0 -30Q18 -12 0 2Z").turned(angle), "#ffc4d0", 3, 2)
    return scene


def reeds() -> Matt:
    scene = Matt()
    for x, top in ((-22, -140), (8, -176), (38, -124)):
        scene.rod(f"M{x / 2} 0L{x} {top - 12}", _GRASS, 2).small(box(x - 9, top, 18, 48, 9), _TRUNK)
    for lean in (-56, 66, -24, 30):
        scene.small(brush(f"M{lean / 4} 10Q{lean / 3} -60 {lean} -96", 17, 0.8), _GRASS)
    return scene


def duck() -> Matt:
    scene = Matt().flat(ellipse(0, 0, 44, 9), FOAM).small(path("M28 -50L50 -43L28 -35Z"), "#f8904c")
    body = path("M-40 -32Q-20 -22 -2 -28C-14 -72 46 -72 30 -30Q44 2 8 2H-12Q-38 0 -40 -32Z")
    scene.solid(body, _GOLD, 5, 3).line("M-20 -17Q-4 0 10 -18", darker(_GOLD, 0.3))
    return scene.eye(19, -47)


def frog() -> Matt:
    scene, skin = Matt(), "#a8d468"
    for side in (-1, 1):
        scene.small(ellipse(side * 27, -8, 13, 12), skin)
    scene.solid(ellipse(0, -24, 30, 26) | ellipse(-16, -48, 12) | ellipse(16, -48, 12), skin, 4, 3)
    scene.flat(ellipse(0, -10, 16, 9), CREAM).line("M-13 -33Q0 -20 13 -33", EYE, 3.5)
    for side in (-1, 1):
        scene.eye(side * 16, -48, 5).flat(ellipse(side * 21, -30, 5, 4), BLUSH)
    return scene


def paper_boat() -> Matt:
    scene = Matt().flat(ellipse(0, 0, 38, 8), FOAM).small(path("M-24 -16L0 -58L24 -16Z"), CREAM)
    return scene.small(path("M-42 -28L0 -18L42 -28L26 0H-26Z"), RED)
