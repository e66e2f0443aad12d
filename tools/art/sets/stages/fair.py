"""The county fair's pie tent, at sunset with the lights just on."""

import random

from tools.art.drawing import linear
from tools.art.kit.figures import puff, sparkle, star
from tools.art.sets.stages import animals, baking, cloth, nature
from tools.art.sets.stages.level import Level
from tools.art.sets.stages.pixels import Coat, blurred, casting, on_wall
from tools.art.sets.stages.scene import (
    HEIGHT,
    TABLE,
    WHITE,
    WIDTH,
    Scene,
    darker,
    lighter,
    sag,
    string,
)
from tools.art.shapes import Point, box, ellipse, path, polar, polygon, union

CANVAS = "#ae587c"
RED = "#e8606c"
CREAM = "#fde6c4"
GOLD = "#f7c85c"
BLUE = "#74a0e0"
HAY = "#eec472"
TIMBER = "#c98d5e"
LAMP = "#ffe2a0"
_DUSK = "#a878b4"
_CLOTH = "#9ccba4"
_DOOR = path("M960 96C900 250 760 400 650 470L630 700H1290L1270 470C1160 400 1020 250 960 96Z")
_LIGHTS = [((-20, 104), (700, 100), 62.0), ((1220, 100), (1940, 104), 62.0)]
_WHEEL = (1010, 420)


def level() -> Level:
    stage = Level("fair", title="The Pie Tent", gravity=1, ambience="fair")
    stage.backdrop(
        fairground(),
        casting(_walls()),
        casting(_displays()),
        _lamplight(),
        casting(canopy(), 0.3),
        _wires(),
    )
    stage.table(
        _gingham(), blurred(_table_light(), 20), cloth.back_edge(_CLOTH), casting(_leftovers())
    )
    stage.put("props", stage.prop("apples", casting(apples())), (0, 1110))
    for name, things, at in (
        ("prize-pies", prize_pies(), (290, 318)),
        ("trophies", trophies(), (1300, 318)),
    ):
        stage.put("shelves", stage.shelf(name, on_wall(things, "#c9758c"), (0, 0, 330, 20)), at)
    hen = stage.prop("hen", animals.hen(True), animals.hen(False), timing=animals.BLINK)
    stage.put("life", hen, (104, 388))
    piglet = stage.prop(
        "piglet", animals.piglet(True), animals.piglet(False), timing=animals.BLINK[2:]
    )
    stage.put("life", piglet, (1800, 398))
    for colour, name, x in ((BLUE, "first", 378), (RED, "second", 540), (GOLD, "third", 1466)):
        prize = stage.prop(
            f"{name}-prize", Coat(Scene().put(rosette(colour), (0, 28), 0.8), haze=CANVAS)
        )
        stage.put("life", prize, (x, 326), motion="swing", reach=4, seconds=4.5)
    shine = stage.prop(
        "shine", Scene().glow((0, 0), 46, LAMP, 0.9).flat(ellipse(0, 0, 8, 10), "#fffbe8")
    )
    for socket in _bulbs():
        stage.put(
            "life", shine, (socket[0], socket[1] + 22), motion="twinkle", reach=70, seconds=3.5
        )
    stage.put("foreground", stage.prop("sunflowers", casting(sunflowers())), (1940, 1092), 0.9)
    return stage


def fairground() -> Scene:
    sky = linear((0, 130), (0, 600), "#8a86d6", "#d79ccf", "#ffb9ac", "#ffdca6")
    view = Scene().flat(box(0, 0, WIDTH, TABLE), sky).glow((800, 540), 240, "#fff0b8", 0.9)
    view.flat(ellipse(800, 540, 48), "#fff0bc")
    for glint in ((962, 190, 8), (930, 250, 5), (992, 236, 4)):
        view.flat(sparkle(*glint), CREAM)
    for radius, width in ((132, 6), (112, 3), (56, 3)):
        view.stroke(ellipse(*_WHEEL, radius), _DUSK, width)
    for spoke in range(10):
        x, y = polar(132, spoke * 36 + 8, _WHEEL)
        view.cord(f"M{_WHEEL[0]} {_WHEEL[1]}L{x} {y}v14", _DUSK, 3)
        car = path("M-15 14H15Q15 32 0 32Q-15 32 -15 14ZM-15 6Q0 -10 15 6Z")
        view.flat(car.moved(x, y), ("#ee8fa0", "#9a9ae0")[spoke % 2])
        view.flat(ellipse(*polar(132, spoke * 36 + 26, _WHEEL), 4), "#fff3c8")
    view.cord(f"M950 610L{_WHEEL[0]} {_WHEEL[1]}L1070 610", _DUSK, 8)
    view.flat(star(18, 9).moved(*_WHEEL), CREAM)
    view.flat(ellipse(780, 680, 330, 116) | ellipse(1180, 680, 300, 104), "#c294c0")
    for at, size in (((716, 620), 1.0), ((880, 620), 0.7), ((1190, 620), 1.1)):
        view.put(_distant_tent(), at, size)
    return view.flat(ellipse(960, 720, 520, 106), "#a988b8")


def _distant_tent() -> Scene:
    tent = Scene().flat(box(-48, -42, 96, 44), "#eab4c0")
    tent.flat(path("M-58 -40Q-16 -58 0 -88Q16 -58 58 -40Z"), "#d884a4")
    trimmings = path("M0 -88L-20 -40H20ZM0 -34L-14 2H14ZM0 -88V-108L18 -101L2 -95Z")
    return tent.flat(trimmings, "#ffdcc0")


def _walls() -> Scene:
    wall = box(-10, 0, WIDTH + 20, TABLE + 10) - _DOOR
    tent = Scene().flat(wall, CANVAS)
    for x in range(0, WIDTH, 160):
        stripe = path(f"M{x + 40} 0h80Q{x + 126} 340 {x + 120} 690h-80Q{x + 46} 340 {x + 40} 0Z")
        tent.flat(stripe & wall, "#c9758c")
        fold = linear((x - 6, 0), (x + 44, 0), ("#5e2a60", 0), ("#5e2a60", 0.13))
        tent.flat((box(x - 6, 0, 52, 690) & wall) - stripe, fold)
    flap = path(
        "M960 90C920 270 790 420 672 476Q684 590 694 700H590Q612 580 622 470"
        "C730 370 820 230 850 90Z"
    )
    for way, side in ((1, flap), (-1, flap.mirrored(960))):
        tent.solid(side, "#e6909a", 10)
        band = path(
            "M924 90C884 260 770 402 656 474Q660 590 662 700H626Q636 580 640 472"
            "C750 386 850 246 886 90Z"
        )
        tent.flat((band if way == 1 else band.mirrored(960)) & side, "#f6c8b8")
        tent.edge(side, "#e6909a")
        x = 960 - way * 313
        tent.rod(f"M{x - 30} {474 - way * 6}Q{x} 486 {x + 30} {474 + way * 6}M{x} 482v30", GOLD, 6)
        tent.small(path("M0 0Q14 8 14 36H-14Q-14 8 0 0Z").moved(x, 508), GOLD)
    return tent


def canopy() -> Scene:
    canopy = Scene()
    for index in range(20):
        x, colour = index * 96, (RED, CREAM)[index % 2]
        left, right = (edge + (960 - edge) * 0.06 for edge in (x, x + 96))  # it slopes to a peak
        panel = path(f"M{left} -10L{x} 44V66c0 50 96 50 96 0V44L{right} -10Z")
        canopy.solid(panel, colour, 6, 3)
        if colour == RED:
            canopy.flat(star(13, 6).moved(x + 46, 74), CREAM, 0.9)
    canopy.flat(
        polygon([(0, 0), (60, 0), (0, 44)]) | polygon([(WIDTH, 0), (WIDTH - 60, 0), (WIDTH, 44)]),
        darker(RED, 0.15),
    )
    canopy.wash(0, 44, "#6b2a5e", 0.35, 0.05).rod(f"M-10 44H{WIDTH + 10}", GOLD, 7)
    for x in range(0, WIDTH, 16):
        canopy.cord(f"M{x} 47l5 -6", darker(GOLD, 0.25), 2)
    return canopy


def _bulbs() -> list[Point]:
    return [sag(*wire, (index + 0.5) / 8)[0] for wire in _LIGHTS for index in range(8)]


def _wires() -> Scene:
    wires = Scene()
    for wire in _LIGHTS:
        wires.cord(string(*wire), "#5e3560", 3.5)
    for x, y in _bulbs():
        wires.glow((x, y + 22), 90, LAMP, 0.3).small(ellipse(x, y + 22, 11, 13), LAMP)
        wires.flat(box(x - 6, y - 2, 12, 13, 3), "#5e3560")
    return wires


def _displays() -> Scene:
    scene = Scene()
    for x, y in ((-60, 592), (130, 592), (-10, 488), (-40, 384)):
        scene.put(bale(round(x + y)), (x, y))
    scene.put(barrel(), (1800, 396))
    scene.put(pumpkin(), (1670, 690), 1.1)
    return scene.put(pumpkin(), (268, 596), 0.7)


def bale(seed: int) -> Scene:
    chance = random.Random(seed)
    bale = Scene().solid(box(0, 0, 230, 108, 22), HAY, 10)
    for _ in range(34):
        x, y = chance.uniform(10, 180), chance.uniform(10, 98)
        colour = chance.choice((darker(HAY, 0.2), lighter(HAY, 0.5)))
        bale.line(f"M{x} {y}l{chance.uniform(22, 44)} {chance.uniform(-6, 6)}", colour, 3.5)
    for y in (22, 50, 80):
        bale.line(f"M216 {y}l30 {chance.uniform(-14, 14)}", HAY, 5)
    return bale.cord("M62 1q8 54 0 106M168 1q8 54 0 106", "#c07050", 5)


def barrel() -> Scene:
    body = path("M-84 0H84Q122 150 90 300H-90Q-122 150 -84 0Z")
    barrel = Scene().solid(body, TIMBER, 16)
    for x in (-50, -17, 17, 50):
        barrel.line(f"M{x} 4Q{x * 1.45} 150 {x} 296", darker(TIMBER, 0.25))
    for y in (36, 220):
        barrel.small(box(-130, y, 260, 20) & body.scaled(1.03, 1), "#a8a8c8")
    barrel.put(rosette("#8fcf8a"), (0, 118), 0.9)
    return barrel.solid(box(-92, -2, 184, 16, 8), TIMBER, 4)


def pumpkin() -> Scene:
    pumpkin = Scene().rod("M0 -80Q0 -98 12 -104", "#8aa85c", 9)
    for x, radius in ((-34, 30), (34, 30), (-16, 28), (16, 28), (0, 20)):
        pumpkin.solid(ellipse(x, -42, radius, 43 - abs(x) / 8), "#f2a058", 5, 3)
    return pumpkin


def rosette(colour: str) -> Scene:
    rosette = Scene()
    for angle in (-14, 14):
        rosette.small(path("M-12 0H12V72L0 61L-12 72Z").turned(angle), darker(colour, 0.08))
    rosette.small(puff(0, 0, 27, 27, 8, 14), colour)
    for pleat in range(14):
        x, y = polar(30, (pleat + 0.5) * 360 / 14)
        rosette.cord(f"M0 0L{x} {y}", darker(colour, 0.2), 2)
    return rosette.small(ellipse(0, 0, 19), CREAM).flat(star(14, 6), colour)


def prize_pies() -> Scene:
    things = Scene().put(baking.cake_stand(CREAM), (88, 0)).put(baking.pie(), (88, -34))
    return things.put(baking.pie("#7a6ad0", RED), (248, 0)).put(baking.shelf(330, TIMBER))


def trophies() -> Scene:
    things = Scene().put(baking.jar("#f8bb58", RED), (52, 0))
    things.put(baking.jar(baking.BERRY, BLUE, 66), (280, 0))
    things.rod("M132 -104C92 -108 104 -62 146 -62M200 -104C240 -108 228 -62 186 -62", GOLD, 5)
    things.solid(
        path(
            "M126 -116H206C208 -70 186 -54 173 -48Q170 -30 190 -20H142Q162 -30 159 -48"
            "C146 -54 124 -70 126 -116Z"
        ),
        GOLD,
        8,
        3,
        4,
    )
    things.flat(star(16, 7).moved(165, -86), CREAM).small(box(132, -21, 68, 21, 5), "#8a6aa8")
    return things.put(baking.shelf(330, TIMBER))


def _lamplight() -> Scene:
    light = Scene().wash(330, TABLE, "#c8788c", 0, 0.36).wash(TABLE - 30, TABLE, "#5e2a60", 0, 0.25)
    return light.glow((400, 200), 520, LAMP, 0.2).glow((1520, 200), 520, LAMP, 0.2)


def _gingham() -> Scene:
    top = cloth.bare(_CLOTH)
    for across in range(-1000, 1000, 128):
        top.flat(cloth.patch(across, 0, 64, 640), "#3f9478", 0.16)
    for away in range(30, 640, 128):
        top.flat(cloth.patch(-1000, away, 2000, 64), "#3f9478", 0.16)
    for across in (-560, 540):
        top.flat(cloth.patch(across, 0, 3, 640), WHITE, 0.14)
    return top


def _table_light() -> Scene:
    light = Scene().glow((960, 700), 760, "#ffe6a0", 0.36)
    return light.wash(900, HEIGHT + 60, "#2f6a74", 0, 0.3)


def _leftovers() -> Scene:
    things = Scene().put(Scene().put(rosette(RED), angle=-50), (1872, 772), 0.85)
    for x, y, angle in ((34, 770, -14), (48, 806, 10)):
        ticket = box(-44, -19, 88, 38, 4) - ellipse(-44, 0, 7) - ellipse(44, 0, 7)
        things.put(
            Scene()
            .small(ticket, GOLD)
            .flat(star(12, 5), RED)
            .cord("M-26 -12v24M26 -12v24", RED, 2),
            (x, y),
            1,
            angle,
        )
    return things


def apples() -> Scene:
    basket = Scene()
    for x, y, colour in (
        (22, -150, RED),
        (-14, -122, RED),
        (66, -116, "#a8d468"),
        (26, -104, RED),
    ):
        apple = path("M0 -22C30 -40 44 12 14 28Q0 24 -14 28C-44 12 -30 -40 0 -22Z")
        basket.solid(apple.moved(x, y), colour, 7, 4, 4)
        basket.line(f"M{x} {y - 18}q0 -12 7 -19", "#7a4a34", 5)
    basket.solid(path("M-40 -92H102L86 10H-40Z"), TIMBER, 8)
    for x in range(-10, 90, 24):
        basket.line(f"M{x} -84l-3 70", darker(TIMBER, 0.25))
    return basket.solid(box(-40, -98, 148, 22, 10), HAY, 5)


def sunflowers() -> Scene:
    flowers = Scene().put(nature.leaf(), (-10, -60), 1.8, -8)
    flowers.put(nature.leaf(), (-50, 20), 1.8, -66)
    for x, y, size in ((4, -112, 0.8), (-36, -26, 1.0)):
        bloom = Scene()
        petal = path("M0 -20C-20 -34 -12 -54 0 -66C12 -54 20 -34 0 -20Z")
        for turn, colour in ((15, "#f0a840"), (0, "#ffd45e")):
            bloom.small(union(petal.turned(turn + 30 * index) for index in range(12)), colour)
        bloom.solid(ellipse(0, 0, 29), "#9a6040", 6, 3)
        for seed in range(1, 26):
            bloom.flat(ellipse(*polar(4.4 * seed**0.5, seed * 137.5), 2), HAY, 0.7)
        flowers.put(bloom, (x, y), size)
    return flowers
