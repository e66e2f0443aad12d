"""The kitchen, on a sunny morning."""

import random

from tools.art.drawing import linear
from tools.art.kit.figures import heart, puff, star
from tools.art.sets.stages import animals, baking, nature
from tools.art.sets.stages.baking import BERRY, CHINA, WOOD
from tools.art.sets.stages.level import Level
from tools.art.sets.stages.pixels import blurred, casting, on_wall
from tools.art.sets.stages.scene import HEIGHT, TABLE, WHITE, WIDTH, Scene, darker, lighter, string
from tools.art.shapes import box, ellipse, path, polar, polygon, union

WALL = "#86cdd0"
TILE = "#a9dfda"
BUTTER = "#fbdf8e"
CORAL = "#f59a8c"
BLUE = "#8fb4e8"
STEEL = "#c5d2e2"
_OAK = "#dd9f62"
_SUN = "#fff6c4"
_DADO = 452
_GLASS = path("M770 500V180H1150V500Z")
_SWAGS = [((x, 6), (x + 640, 6), 30.0) for x in (0, 640, 1280)]


def level() -> Level:
    stage = Level("kitchen", title="The Kitchen", gravity=1, ambience="kitchen")
    stage.backdrop(
        _wall(), view(), casting(window()), casting(_fittings()), blurred(_sunlight(), 14)
    )
    stage.table(table(), blurred(_table_light(), 16), casting(_odds_and_ends()))
    stage.put("props", stage.prop("bowl", casting(mixing_bowl())), (6, 1110))
    for name, things, at in (
        ("jam-shelf", _jams(), (300, 250)),
        ("tea-shelf", _china(), (1290, 268)),
    ):
        stage.put("shelves", stage.shelf(name, on_wall(things, "#c8e8dc"), (0, 0, 330, 20)), at)
    tail = stage.prop("tail", animals.cat_tail())
    stage.put("life", tail, (52, 246), motion="swing", reach=9, seconds=3.5)
    cat = stage.prop("cat", animals.cat(True), animals.cat(False), timing=animals.DOZE)
    stage.put("life", cat, (122, 264))
    steam = stage.prop("steam", blurred(baking.steam(), 2))
    for phase in (0, 0.33, 0.67):
        stage.put("life", steam, (1758, 494), 0.8, motion="rise", reach=70, phase=phase)
    pendulum = Scene().rod("M0 0V46", BUTTER, 3).small(heart(17).moved(0, 54), BERRY)
    stage.put(
        "life", stage.prop("pendulum", pendulum), (1774, 286), motion="swing", reach=10, seconds=2
    )
    nature.hang_bunting(stage, _SWAGS, (CORAL, BUTTER, BLUE, "#b5e0a0"), 8)
    stage.put("foreground", stage.prop("ivy", casting(nature.vine())), (-14, -14), 0.72)
    stage.put("foreground", stage.prop("basil", casting(nature.potted(CORAL))), (1934, 1134), 1.6)
    return stage


def _wall() -> Scene:
    wall = Scene().flat(box(0, 0, WIDTH, TABLE), WALL)
    for column, x in enumerate(range(0, WIDTH + 1, 96)):
        wall.flat(box(x + 24, 0, 48, _DADO), WHITE, 0.09)
        for y in range(40 + column % 2 * 48, _DADO, 96):
            wall.flat(ellipse(x - 6, y + 8, 5.5) | ellipse(x + 7, y + 10, 5.5), WHITE, 0.2)
            wall.cord(
                f"M{x - 5} {y + 2}Q{x - 2} {y - 6} {x + 3} {y - 9}L{x + 7} {y + 4}", WHITE, 2, 0.2
            )
    wall.wash(0, 200, "#3f8fa8", 0.35, 0).flat(box(0, _DADO, WIDTH, TABLE), darker(TILE, 0.07))
    chance = random.Random(1)
    for row, y in enumerate(range(_DADO + 16, TABLE, 54)):
        for x in range(-54 * (row % 2), WIDTH, 108):
            wall.flat(box(x + 2, y + 2, 104, 50, 8), lighter(TILE, chance.uniform(0, 0.16)))
            wall.line(f"M{x + 12} {y + 11}h36", WHITE, 4, 0.3)
    wall.solid(box(-10, _DADO - 4, WIDTH + 20, 18), lighter(TILE, 0.35), 5, 2)
    for swag in _SWAGS:
        wall.cord(string(*swag), CHINA, 4)
    return wall


def view() -> Scene:
    view = Scene().flat(_GLASS, linear((0, 160), (0, 440), "#9fd8f5", "#e6f6ee"))
    view.glow((868, 262), 110, _SUN, 1).flat(ellipse(868, 262, 32), "#fff2a8")
    view.put(nature.cloud(), (1050, 276), 0.6).put(nature.cloud(), (880, 392), 0.4)
    view.flat(ellipse(1090, 500, 260, 120) & _GLASS, "#b5e0b0")
    view.flat(ellipse(830, 540, 280, 126) & _GLASS, "#9cd598")
    view.flat(path("M1046 446L1050 390H1062L1068 446Z"), "#c19a78")
    view.solid(puff(1056, 368, 30, 22, 18, 9), "#8ccb8c", 8, 0)
    for x, y in ((1034, 366), (1060, 350), (1076, 378), (1050, 386)):
        view.flat(ellipse(x, y, 5), CORAL)
    return view


def window() -> Scene:
    window = Scene()
    frame = (_GLASS.grown(20) - _GLASS) | (
        (box(953, 100, 14, 400) | box(760, 318, 400, 13)) & _GLASS.grown(4)
    )
    window.solid(frame, CHINA, 4, 3)
    curtain = path(
        "M712 150H868C864 260 810 350 760 384C778 420 786 452 784 484Q764 498 748 486"
        "Q728 498 706 484C716 440 722 410 720 384C706 300 706 220 712 150Z"
    )
    for side in (curtain, curtain.mirrored(960)):
        window.solid(side, "#fbc9b8", 9)
        for step in range(0, 560, 40):
            window.flat(box(690 + step, 140, 20, 400) & side, CORAL, 0.33)
            window.flat(box(690, 150 + step, 560, 20) & side, CORAL, 0.33)
        window.edge(side, CORAL)
    for way in (1, -1):
        for top, waist in ((212, 226), (168, 218), (128, 210)):
            data = f"M{960 - way * top} 170Q{960 - way * (top + 4)} 300 {960 - way * waist} 372"
            window.line(data, darker(CORAL, 0.2), 5, 0.5)
        window.small(box(-27, -9, 54, 18, 9).turned(way * 8).moved(960 - way * 220, 384), BUTTER)
    window.rod("M690 150H1230", WOOD, 8)
    window.small(ellipse(684, 150, 13), WOOD).small(ellipse(1236, 150, 13), WOOD)
    window.put(nature.potted("#eeae88", CHINA), (1086, 500), 0.75)
    window.put(baking.pie(), (866, 500), 0.9)
    return window.solid(box(728, 498, 464, 24, 10), CHINA, 6, 3)


def _fittings() -> Scene:
    scene = Scene().put(fridge()).put(stove()).put(_clock(), (1774, 232))
    scene.rod("M1330 372H1590", STEEL, 5)
    scene.put(_pan(36), (1372, 372)).put(_whisk(), (1450, 372)).put(_mitt(), (1536, 372))
    for x, colour in ((400, BUTTER), (470, CORAL), (540, BLUE)):
        scene.cord(f"M{x} 340v18", darker(STEEL, 0.3), 4)
        scene.put(baking.cup(colour), (x - 3, 392), 1, -48)
    return scene.solid(box(352, 330, 226, 16, 8), WOOD, 4, 3)


def fridge() -> Scene:
    fridge = Scene().solid(box(-40, 262, 280, 480, 56), BUTTER, 16, 4, 7)
    fridge.cord("M-10 410H238", darker(BUTTER, 0.3), 4)
    fridge.small(box(196, 332, 15, 58, 7), STEEL).small(box(196, 432, 15, 104, 7), STEEL)
    paper = Scene().solid(box(-48, 0, 96, 112, 4), "#fffaf0", 3, 2)
    paper.cord("M-24 92V60L0 38L24 60V92ZM-5 92V72H7V92", CORAL, 4)
    paper.flat(star(13, 7, 8).moved(27, 26), "#f7c948")
    paper.cord("M-38 98q10 -8 19 0t19 0t19 0t19 0", nature.LEAF, 4)
    fridge.put(paper.small(ellipse(0, 3, 9), BLUE), (92, 450), 1, -6)
    return fridge.small(star(17, 9).moved(142, 340), CORAL).small(heart(14).moved(112, 378), BLUE)


def stove() -> Scene:
    stove = Scene().rod("M1800 512C1796 452 1880 452 1876 512", WOOD, 8)
    stove.small(path("M1796 560Q1768 548 1752 506L1768 498Q1782 524 1800 526Z"), CORAL)
    stove.small(ellipse(1838, 494, 9), CHINA)
    stove.solid(path("M1784 584C1770 474 1906 474 1892 584Z"), CORAL, 9, 4, 5)
    stove.line("M1802 520Q1838 530 1874 520", darker(CORAL, 0.25))
    stove.put(nature.flower(CHINA), (1838, 554), 0.5)
    stove.solid(box(1690, 596, 280, 120, 12), CHINA, 6).solid(box(1680, 584, 280, 20, 9), BLUE, 5)
    for x in range(1730, WIDTH, 54):
        stove.small(ellipse(x, 636, 14), BLUE).line(f"M{x} 637l-5 -10", WHITE)
    return stove.rod("M1724 672H1930", STEEL, 6)


def _clock() -> Scene:
    clock = Scene().solid(puff(0, 0, 46, 46, 11, 16), baking.PASTRY, 5)
    clock.small(ellipse(0, 0, 41), CHINA)
    for hour in range(12):
        clock.flat(ellipse(*polar(32, hour * 30), 2 if hour % 3 else 4), BERRY)
    return clock.cord("M-16 -11L0 0L20 -17", "#7a5070", 4).flat(ellipse(0, 0, 5), BERRY)


def _pan(radius: float) -> Scene:
    copper = "#eaa984"
    pan = Scene().small(box(-7, -6, 14, 62, 7), copper)
    pan.solid(ellipse(0, 46 + radius, radius), copper, 6, 3, 4)
    pan.stroke(ellipse(0, 46 + radius, radius * 0.62), darker(copper, 0.12), 3)
    return pan


def _whisk() -> Scene:
    whisk = Scene()
    for spread in (34, 14):
        whisk.rod(
            f"M0 44C{-spread} 90 {-spread * 0.7} 118 0 118C{spread * 0.7} 118 {spread} 90 0 44",
            STEEL,
            1.5,
        )
    return whisk.small(box(-7, -6, 14, 56, 7), BLUE)


def _mitt() -> Scene:
    shape = path("M-22 24H22C34 60 34 106 2 106C-16 106 -22 94 -24 80C-48 88 -52 60 -26 50Z")
    mitt = Scene().rod("M0 20C-14 -8 14 -8 0 20", CHINA, 2).solid(shape, CORAL, 6, 3)
    return mitt.flat(heart(13).moved(3, 68), CHINA).small(box(-26, 16, 52, 17, 6), CHINA)


def _jams() -> Scene:
    things = Scene().put(baking.jar(BERRY, CORAL), (48, 0))
    things.put(baking.jar("#f8bb58", BLUE, 62), (122, 0))
    things.put(baking.jar("#9a8ad8", BUTTER, 72), (196, 0))
    for x, height, colour in ((246, 84, CORAL), (269, 94, BLUE), (292, 76, BUTTER)):
        things.small(box(x, -height, 22, height, 4), colour)
        things.cord(f"M{x + 6} {14 - height}h10m0 8h-10M{x + 6} -14h10", CHINA, 3)
    return things.put(baking.shelf(330))


def _china() -> Scene:
    things = Scene().put(baking.plate(BLUE), (62, 0)).put(baking.plate(CORAL), (128, 0), 0.76)
    return things.put(baking.teapot(BUTTER), (246, 0)).put(baking.shelf(330))


def _sunlight() -> Scene:
    light = Scene().wash(360, TABLE + 60, "#c8e8dc", 0, 0.3).glow((900, 300), 620, _SUN, 0.28)
    beam = linear((0, 240), (0, 760), (_SUN, 0.3), (_SUN, 0.05))
    for left in (800, 990):
        light.flat(
            polygon([(left, 250), (left + 120, 230), (left + 420, 760), (left + 190, 760)]), beam
        )
    return light.wash(TABLE - 24, TABLE + 60, "#2f6f88", 0.2, 0.5)


def table() -> Scene:
    top, chance = Scene(), random.Random(3)
    edges = (TABLE, 742, 822, 926, HEIGHT + 4)
    for row, (near, far) in enumerate(zip(edges[1:], edges, strict=False)):
        colour = lighter(_OAK, 0.05 * (row % 2))
        top.flat(
            box(0, far, WIDTH, near - far),
            linear((0, far), (0, near), lighter(colour, 0.07), colour),
        )
        for _ in range(16):
            x, y = chance.uniform(-200, WIDTH), chance.uniform(far + 12, near - 12)
            bend, length = chance.uniform(-7, 7), chance.uniform(90, 220)
            grain = f"M{x} {y}q{length / 2} {bend} {length} 0t{length} 0"
            top.line(
                grain, darker(_OAK, 0.2) if chance.random() < 0.6 else CHINA, 3 + row * 0.6, 0.2
            )
        knot = (330, 1490, 520, 1330)[row], (near + far) / 2
        for radius in (12, 30):
            top.stroke(
                ellipse(*knot, radius * (1 + row * 0.3), radius * (0.2 + row * 0.06)),
                darker(_OAK, 0.2),
                3,
                0.25,
            )
        top.flat(box(0, far, WIDTH, 3), darker(_OAK, 0.3), 0.4)
        top.flat(box(0, far + 3, WIDTH, 3), CHINA, 0.2)
    top.flat(box(0, TABLE, WIDTH, 5), darker(_OAK, 0.42))
    return top.flat(box(0, TABLE + 5, WIDTH, 6), CHINA, 0.4)


def _table_light() -> Scene:
    light = Scene()
    pane = polygon([(900, 712), (1090, 712), (1190, 810), (960, 810)])
    panes = union(pane.moved(x, y) for x, y in ((0, 0), (240, 0), (80, 130), (340, 130)))
    light.flat(panes, _SUN, 0.17).wash(930, HEIGHT + 60, "#8a4638", 0, 0.3)
    return light.flat(ellipse(40, 800, 150, 44), CHINA, 0.3)


def _odds_and_ends() -> Scene:
    things = Scene().put(baking.rolling_pin(), (-8, 790), 0.9, -24)
    for x, y, angle in ((1884, 770, 10), (1858, 826, -20)):
        biscuit = Scene().solid(star(28, 16).turned(angle).grown(5).scaled(1, 0.66), BUTTER, 6, 3)
        things.put(biscuit.flat(ellipse(-1, -2, 8, 5), BERRY), (x, y))
    return things


def mixing_bowl() -> Scene:
    bowl = Scene().rod("M10 -90L52 -190", WOOD, 13)
    bowl.solid(ellipse(0, -104, 104, 26), darker(BLUE, 0.1))
    bowl.small(puff(0, -104, 66, 6, 17, 12), "#ffe9b0")
    body = path("M-106 -104Q0 -62 106 -104C104 40 -104 40 -106 -104Z")
    bowl.solid(body, BLUE, 12).line("M-96 -72Q0 -34 96 -72", CHINA, 12)
    return bowl.rod("M-106 -104Q0 -62 106 -104", lighter(BLUE, 0.5), 7)
