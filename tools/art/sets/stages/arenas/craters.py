"""The moon's arena: a pinball table of cheeses and doughnuts, where nothing stops quickly."""

import random

from tools.art.drawing import Drawing, linear
from tools.art.kit.figures import sparkle
from tools.art.kit.kerb import BOTTOM, FLOOR, LEFT, RIGHT, TOP, WALL_FOOT, kerb
from tools.art.kit.material import Material
from tools.art.sets.stages import animals, baking, moon
from tools.art.sets.stages.arenas import furniture
from tools.art.sets.stages.arenas.arena import MIDDLE, ArenaMap, from_middle
from tools.art.sets.stages.moon import DUST, HULL, MINT, ORANGE, PINK, STARLIGHT, TRIM
from tools.art.sets.stages.pixels import casting
from tools.art.sets.stages.scene import HEIGHT, WHITE, WIDTH, Scene, darker, lighter
from tools.art.shapes import Point, box, ellipse, path

_GROUND = "#8890c4"
_OUTSIDE = "#6c68ac"


def arena() -> ArenaMap:
    base = ArenaMap("moon", title="Moon Bakery", gravity=0.17, ambience="moon", drift=True)
    base.backdrop(_sky(), _horizon(), _ground(), _kerb(), casting(_clutter()))
    poses = (Scene().put(animals.alien_baker(awake), size=0.72) for awake in (True, False))
    base.put("life", base.prop("baker", *poses, timing=animals.BLINK), (74, 326))
    poses = (Scene().put(animals.space_mouse(awake), size=0.72) for awake in (True, False))
    mouse = base.prop("mouse", *poses, timing=animals.BLINK[2:])
    base.put("life", mouse, (1846, 210), motion="bob", reach=10, seconds=6)
    for name, treat, at in (
        ("doughnut", moon.doughnut(MINT), (54, 600)),
        ("croissant", moon.croissant(), (1866, 700)),
        ("cupcake", Scene().put(baking.cupcake(PINK, MINT), angle=-22), (680, 226)),
    ):
        base.put("life", base.prop(name, treat), at, 0.8, motion="bob", reach=10, seconds=7)
    twinkle = base.prop("star", Scene().flat(sparkle(0, 0, 12), STARLIGHT))
    for at in ((190, 170), (560, 180), (1130, 176), (1420, 200), (1700, 164)):
        base.put("life", twinkle, at, motion="twinkle", reach=85, seconds=4)
    base.furnish("bumper", furniture.bumper(), from_middle(-230, -105), from_middle(230, 105))
    base.furnish("cheese", furniture.cheese(), from_middle(-520, 105), from_middle(520, -105))
    return base


def _sky() -> Scene:
    night = linear((0, 0), (0, WALL_FOOT), "#34327e", "#6c60b8")
    sky, chance = Scene().flat(box(0, 0, WIDTH, WALL_FOOT), night), random.Random(6)
    for _ in range(150):
        dot = ellipse(chance.uniform(0, WIDTH), chance.uniform(0, 290), chance.uniform(1, 2.4))
        sky.flat(dot, chance.choice((WHITE, STARLIGHT, MINT)), chance.uniform(0.3, 0.75))
    return sky.put(moon.space(), (288, 22), 0.7)


def _horizon() -> Scene:
    hills = path(
        "M-20 340V270Q110 226 230 284Q380 240 560 290Q760 262 960 300Q1180 256 1340 288"
        "Q1520 230 1680 282Q1800 244 1940 276V340Z"
    )
    scene = Scene().flat(hills, "#9c94d8").flat(hills - hills.moved(6, 7), DUST)
    scene.put(moon.rocket(), (1580, 324), 0.95, 5).put(moon.rocket(), (1210, 304), 0.36, -6)
    scene.solid(path("M250 332C250 176 490 176 490 332Z"), "#b4dcf0", 9, 4, 5)
    for x, icing in ((318, MINT), (370, STARLIGHT), (422, PINK)):
        scene.put(baking.cupcake(icing, ORANGE), (x, 314), 0.85)
    return scene.solid(box(236, 310, 268, 26, 9), HULL, 4, 3)


def _ground() -> Scene:
    ground, chance = Scene(), random.Random(11)
    ground.flat(box(0, WALL_FOOT, WIDTH, HEIGHT), _OUTSIDE).flat(FLOOR, _GROUND)
    for radius in (150, 400, 660):
        ground.flat(ellipse(*MIDDLE, radius, radius * 0.62).stroked(4) & FLOOR, MINT, 0.16)
    for across, down, radius in ((690, 170, 62), (420, 200, 38), (90, -200, 48), (720, -230, 30)):
        for side in (-1, 1):
            _crater(ground, from_middle(side * across, side * down), radius, _GROUND)
    for at in ((50, 440), (70, 800), (1864, 520), (1850, 860)):
        _crater(ground, at, 32, _OUTSIDE)
    for _ in range(110):
        x, y = chance.uniform(0, WIDTH), chance.uniform(TOP, HEIGHT)
        ground.flat(ellipse(x, y, *[chance.uniform(2, 5)] * 2), darker(_GROUND, 0.2), 0.3)
    return ground.flat(box(0, WALL_FOOT, WIDTH, 5), darker(_OUTSIDE, 0.35))


def _crater(ground: Scene, at: Point, radius: float, colour: str) -> None:
    """Shallow and faint, so that nobody takes it for something to steer round."""
    bowl = ellipse(*at, radius, radius * 0.72)
    ground.flat(bowl.scaled(1.2, about=at), lighter(colour, 0.1)).flat(bowl, darker(colour, 0.1))
    ground.flat(bowl & bowl.moved(radius * 0.14, radius * 0.18), darker(colour, 0.04))


def _kerb() -> Drawing:
    lamps = Scene()
    spots = [(x, y) for x in range(LEFT + 41, RIGHT, 82) for y in (TOP - 28, BOTTOM + 14)]
    spots += [(x, y) for x in (LEFT - 12, RIGHT + 14) for y in range(TOP + 40, BOTTOM, 80)]
    for index, spot in enumerate(spots):
        lamps.small(ellipse(*spot, 6), (MINT, PINK, PINK, MINT)[index % 4])
    return kerb(Material(WHITE, lighter(TRIM, 0.25), HULL, "#38306c"), lamps)


def _clutter() -> Scene:
    scene = Scene().put(moon.rocket(), (50, 1060), 0.85, -6)
    return scene.put(moon.cheese(), (1924, 1066), 0.85)
