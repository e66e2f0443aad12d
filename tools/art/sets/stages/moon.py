"""A bakery on the moon, by earthlight and the glow of its oven."""

import random

from tools.art.drawing import linear
from tools.art.kit.figures import sparkle, star
from tools.art.sets.stages import animals, baking, cloth
from tools.art.sets.stages.level import Level
from tools.art.sets.stages.pixels import blurred, casting, on_wall
from tools.art.sets.stages.scene import HEIGHT, TABLE, WHITE, WIDTH, Scene, darker, lighter
from tools.art.shapes import box, brush, ellipse, path, polar, union

HULL = "#7f7cc8"
TRIM = "#b4b0ec"
DUST = "#b0b0e4"
_COUNTER = "#6f9cc4"
ORANGE = "#ff9a76"
PINK = "#ff9ec4"
MINT = "#8fe8d4"
STARLIGHT = "#fff2b8"
_WINDOW = path("M250 700V430C250 120 560 40 960 40C1360 40 1670 120 1670 430V700Z")
_EARTH = (960, 300)


def level() -> Level:
    stage = Level("moon", title="Moon Bakery", gravity=0.17, ambience="moon")
    stage.backdrop(
        blurred(_nebula(), 40),
        space(),
        _moonscape(),
        casting(_hull(), 0.3),
        Scene().wash(400, TABLE, "#948cd4", 0, 0.4),
        on_wall(_machines(), HULL),
        _glows(),
    )
    stage.table(
        _counter(), blurred(_reflections(), 18), cloth.back_edge(_COUNTER), casting(_biscuits())
    )
    stage.put("props", stage.prop("cheese", casting(cheese())), (1920, 1090))
    stage.put("shelves", stage.shelf("cupcakes", casting(_cupcakes()), (0, 0, 250, 18)), (-10, 190))
    stage.put("shelves", stage.shelf("ledge", casting(_ledge()), (0, 0, 250, 18)), (-10, 392))
    alien = stage.prop(
        "baker", animals.alien_baker(True), animals.alien_baker(False), timing=animals.BLINK
    )
    stage.put("life", alien, (112, 388))
    mouse = stage.prop(
        "mouse", animals.space_mouse(True), animals.space_mouse(False), timing=animals.BLINK[2:]
    )
    stage.put("life", mouse, (1770, 268), motion="bob", reach=12, seconds=6)
    floating = (
        ("doughnut", doughnut(PINK), (690, 206)),
        ("croissant", croissant(), (1250, 214)),
        ("mint-doughnut", doughnut(MINT), (1590, 78)),
        ("cupcake", Scene().put(baking.cupcake(PINK, MINT), size=0.9, angle=-22), (366, 116)),
    )
    for name, treat, at in floating:
        stage.put("life", stage.prop(name, treat), at, motion="bob", reach=10, seconds=7)
    twinkle = stage.prop(
        "star", Scene().glow((0, 0), 26, STARLIGHT, 0.5).flat(sparkle(0, 0, 15), STARLIGHT)
    )
    for x, y, size in (
        (520, 200, 1),
        (790, 150, 0.7),
        (1130, 160, 0.9),
        (1420, 200, 0.7),
        (360, 360, 0.8),
        (1580, 350, 1),
        (760, 380, 0.7),
        (1180, 390, 0.8),
    ):
        stage.put("life", twinkle, (x, y), size, motion="twinkle", reach=85, seconds=4)
    stage.put("foreground", stage.prop("rocket-shaker", casting(rocket())), (22, 1096), 1.15)
    return stage


def _nebula() -> Scene:
    night = linear((0, 0), (0, 560), "#34327e", "#6058b4", "#8878cc")
    sky = Scene().flat(box(-100, -100, WIDTH + 200, TABLE + 200), night)
    sky.flat(brush("M240 460C560 160 900 420 1600 130", 150), "#b060c0", 0.3)
    return sky.flat(brush("M500 120C800 300 1300 260 1700 440", 110), "#50a0e0", 0.22)


def space() -> Scene:
    space, chance = Scene(), random.Random(6)
    for _ in range(170):
        dot = ellipse(chance.uniform(250, 1670), chance.uniform(40, 540), chance.uniform(1, 2.6))
        space.flat(dot, chance.choice((WHITE, STARLIGHT, MINT)), chance.uniform(0.25, 0.7))
    globe = ellipse(*_EARTH, 108)
    space.glow(_EARTH, 300, "#8fd0ff", 0.75)
    space.flat(globe, linear((890, 220), (1030, 390), "#8fd4f8", "#5a9ce8"))
    land = path(
        "M-104 -50C-70 -100 -20 -84 -30 -56C-14 -40 -50 -30 -48 -12C-20 -8 0 14 -16 40"
        "C-24 60 -34 84 -46 76C-50 50 -74 30 -66 4C-90 -10 -110 -24 -104 -50ZM20 -80"
        "C50 -100 110 -70 112 -20C96 -6 84 -24 76 -10C84 20 64 60 48 54C36 40 44 16 24 8"
        "C0 0 8 -30 32 -34C40 -50 10 -60 20 -80Z"
    )
    space.flat(land.moved(*_EARTH) & globe, "#8fdca0")
    for data in (
        "M880 262q40 -16 80 -2",
        "M960 372q40 6 74 -18",
        "M950 216q30 -8 56 6",
        "M866 330q18 10 44 6",
    ):
        space.line(data, WHITE, 11, 0.7)
    space.flat(globe - globe.moved(-26, -20), "#3c3c9c", 0.38).stroke(globe, "#bfe8ff", 3)
    ring = (ellipse(0, 0, 66, 17) - ellipse(0, -1, 48, 9)).turned(-18)
    planet = Scene().flat(ring, "#e8b8d8").solid(ellipse(0, 0, 33), "#e8a0a8", 8, 0)
    return space.put(
        planet.flat(ring & box(-80, 0, 160, 40).turned(-18), "#e8b8d8"), (1440, 300), 0.9
    )


def _moonscape() -> Scene:
    ground = Scene().flat(
        path(
            "M200 700V520Q330 430 420 490Q500 440 620 520Q900 470 1240 520Q1380 430 1470 484"
            "Q1580 440 1720 520V700Z"
        ),
        "#9c94d8",
    )
    ground.flat(
        ellipse(960, 760, 1100, 246),
        linear((0, 510), (0, TABLE), lighter(DUST, 0.15), darker(DUST, 0.06)),
    )
    for x, y, radius in (
        (420, 610, 62),
        (690, 562, 40),
        (900, 622, 76),
        (1090, 552, 32),
        (1300, 606, 58),
        (1530, 616, 40),
        (820, 540, 20),
    ):
        bowl = ellipse(x, y, radius, radius * 0.26)
        ground.flat(ellipse(x, y + 2, radius * 1.2, radius * 0.36), lighter(DUST, 0.22))
        ground.flat(bowl, darker(DUST, 0.15))
        ground.flat(bowl & bowl.moved(radius * 0.16, radius * 0.12), darker(DUST, 0.06))
    ground.cord("M1004 560V470", "#e8e4fc", 5)
    ground.small(path("M1006 470q20 -8 34 0t32 0v42q-16 8 -32 0t-34 0Z"), "#e8a0c0")
    return ground.put(baking.pie(), (1039, 504), 0.38).put(rocket(), (742, 534), 0.55, -5)


def _hull() -> Scene:
    wall = box(-20, -20, WIDTH + 40, TABLE + 40) - _WINDOW
    hull = Scene().flat(wall, linear((0, 0), (0, TABLE), darker(HULL, 0.14), HULL))
    for angle in range(-180, 1, 12):
        x, y = polar(1400, angle, (960, 620))
        hull.flat(path(f"M960 620L{x} {y}").stroked(4) & wall, darker(HULL, 0.26), 0.7)
    for data in ("M380 330Q440 190 640 130", "M420 350Q450 280 500 240"):
        hull.line(data, WHITE, 14, 0.09)
    hull.solid(_WINDOW.grown(34) - _WINDOW, TRIM, 9)
    for index in range(1, 12):
        share = index / 11.5
        weights = (
            (1 - share) ** 3,
            3 * share * (1 - share) ** 2,
            3 * share**2 * (1 - share),
            share**3,
        )
        x = sum(w * v for w, v in zip(weights, (233, 233, 552, 960), strict=True))
        y = sum(w * v for w, v in zip(weights, (430, 106, 23, 23), strict=True))
        for side in (x, WIDTH - x):
            colour = (MINT, PINK)[index % 2]
            hull.glow((side, y), 30, colour, 0.6).small(ellipse(side, y, 7), colour)
    return hull


def _machines() -> Scene:
    scene = Scene().rod("M1880 420V210Q1880 170 1930 170", TRIM, 40)
    for y in (250, 330):
        scene.small(box(1852, y, 56, 16, 6), ORANGE)
    scene.solid(path("M1690 700V520C1690 350 1960 350 1960 520V700Z"), "#ec9488", 14, 4, 7)
    scene.solid(ellipse(1812, 548, 84), TRIM, 6)
    scene.fill(
        ellipse(1812, 548, 64),
        linear((0, 490), (0, 610), "#f08a5c", "#ffe29a"),
        darker(TRIM, 0.38),
        4,
    )
    scene.put(baking.pie(), (1812, 584), 0.78).line("M1766 532Q1774 502 1804 496", WHITE, 7, 0.6)
    for bolt in range(8):
        scene.flat(ellipse(*polar(74, bolt * 45, (1812, 548)), 3.5), darker(TRIM, 0.3))
    for x, colour in ((1776, MINT), (1812, STARLIGHT), (1848, PINK)):
        scene.small(ellipse(x, 436, 9), colour)
    for x, top, colour in ((6, 480, PINK), (102, 520, MINT)):
        scene.solid(box(x, top, 80, 220, 30), "#c4d4f4", 6)
        scene.flat(box(x + 9, top + 56, 60, 170, 14), colour, 0.85)
        for dx, dy in ((24, 84), (50, 108), (30, 136)):
            scene.flat(star(10, 5).turned(dy).moved(x + dx, top + dy), WHITE, 0.7)
        scene.small(box(x + 6, top - 10, 68, 24, 8), ORANGE)
        scene.line(f"M{x + 14} {top + 30}v90", WHITE, 6, 0.6)
    return scene


def _glows() -> Scene:
    light = Scene().glow((1812, 548), 300, "#ffc880", 0.42)
    return light.wash(TABLE - 30, TABLE, "#2c2c74", 0, 0.28)


def _ledge() -> Scene:
    ledge = Scene().small(path("M20 14H200Q190 40 150 40H70Q30 40 20 14Z"), darker(TRIM, 0.12))
    return ledge.solid(box(0, 0, 250, 18, 9), TRIM, 5).line("M60 28H160", MINT, 6)


def _cupcakes() -> Scene:
    things = Scene()
    for x, icing, case in (
        (62, MINT, ORANGE),
        (132, STARLIGHT, "#9c8ce8"),
        (202, PINK, "#7cc0f0"),
    ):
        things.put(baking.cupcake(icing, case), (x, 0))
    return things.put(_ledge())


def doughnut(icing: str) -> Scene:
    hole = ellipse(0, -3, 13, 9)
    doughnut = Scene().solid(ellipse(0, 0, 44, 36) - hole, baking.PASTRY, 5, 3)
    drips = union(ellipse(x, y, 10) for x, y in ((-27, 7), (-10, 16), (10, 14), (28, 5)))
    doughnut.small((ellipse(0, -7, 39, 27) | drips) - hole, icing)
    for index in range(9):
        x, y = polar(27, index * 40)
        doughnut.flat(
            box(-4, -1.5, 8, 3, 1.5).turned(index * 70).moved(x, y * 0.7 - 5),
            (WHITE, "#8a6ad8", "#ffd45e")[index % 3],
        )
    return Scene().put(doughnut, angle=-18)


def croissant() -> Scene:
    croissant = Scene()
    for angle, size in ((-74, 0.5), (74, 0.5), (-42, 0.78), (42, 0.78), (0, 1)):
        roll = ellipse(0, 0, 17, 25).scaled(0.4 + size * 0.6, size).moved(0, -36).turned(angle)
        croissant.solid(roll.moved(0, 30), baking.PASTRY, 5, 3)
    return Scene().put(croissant.line("M-8 -18Q-10 -8 -8 0", WHITE, 5, 0.6), angle=24)


def rocket() -> Scene:
    body = path("M-26 -18C-46 -70 -32 -124 0 -156C32 -124 46 -70 26 -18Z")
    fin = path("M-28 -64Q-60 -44 -54 0Q-42 -18 -22 -22Z")
    rocket = Scene().small(fin, ORANGE)
    rocket.small(fin.mirrored(), ORANGE)
    rocket.small(box(-17, -22, 34, 14, 4), HULL)
    rocket.solid(body, "#e8e4fc", 9, 3).small(body & ellipse(0, -166, 60, 50), ORANGE)
    return rocket.small(ellipse(0, -80, 18), ORANGE).small(ellipse(0, -80, 11), "#8fd4f8")


def cheese() -> Scene:
    yellow = "#ffd868"
    cheese = Scene().solid(path("M-116 -56L-6 -132Q24 -120 40 -84Z"), lighter(yellow, 0.3), 3)
    cheese.solid(path("M-116 -56L40 -84V20H-116Z") - ellipse(-118, -22, 11), yellow, 6)
    for x, y, radius in ((-76, -34, 11), (-30, -44, 16), (-48, -10, 8), (-26, -94, 8)):
        hole = ellipse(x, y, radius, radius * 0.85)
        cheese.flat(hole, darker(yellow, 0.26)).flat(hole & hole.moved(3, 3), darker(yellow, 0.13))
    return cheese


def _counter() -> Scene:
    top, chance = cloth.bare(_COUNTER), random.Random(9)
    for _ in range(90):
        fleck = chance.choice((star(11, 5), ellipse(0, 0, 4), ellipse(0, 0, 3))).turned(
            chance.uniform(0, 72)
        )
        top.flat(cloth.laid(fleck, chance.uniform(-960, 960), chance.uniform(70, 600)), WHITE, 0.13)
    for radius in (330, 560, 800):
        top.stroke(
            ellipse(960, 900, radius, radius * 0.3) & box(-20, 700, WIDTH + 40, 420), WHITE, 3, 0.1
        )
    top.flat(box(0, TABLE, WIDTH, 30), darker(_COUNTER, 0.14))
    for x in range(20, WIDTH, 96):
        top.flat(box(x, TABLE + 16, 56, 6, 3), MINT, 0.75)
    return top.flat(box(0, TABLE + 30, WIDTH, 3), WHITE, 0.25)


def _reflections() -> Scene:
    light = Scene().glow((960, 760), 620, "#bfe8ff", 0.3).glow((1830, 700), 330, "#ffc880", 0.45)
    return light.wash(900, HEIGHT + 60, "#3c3c9c", 0, 0.36)


def _biscuits() -> Scene:
    things = Scene()
    crescent = (ellipse(0, 0, 32) - ellipse(17, -9, 25)).grown(3)
    for shape, x, y in (
        (crescent, 52, 780),
        (star(26, 14).grown(4), 30, 838),
        (star(24, 13).turned(20).grown(4), 1880, 800),
    ):
        things.solid(shape.scaled(1, 0.68).moved(x, y), "#f8d890", 5, 3)
    return things
