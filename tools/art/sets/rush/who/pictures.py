"""A picture for each question, with a place for a head: what is behind it, and what is in front."""

from game.modes.rush.games.who.screen import HEAD, PICTURE, THING
from tools.art.drawing import linear
from tools.art.kit.figures import heart, letter, pen, puff, scalloped, star
from tools.art.kit.material import Material
from tools.art.kit.sketch import (
    BLUE,
    CRUST,
    GOLD,
    GREEN,
    INK,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SLATE,
    STEEL,
    TEAL,
    WHITE,
    Sketch,
)
from tools.art.sets.rush.who import things
from tools.art.shapes import Point, Shape, box, ellipse, path, union

Layers = tuple[Sketch, Sketch]

_X, _Y = HEAD
_SHOULDERS = _Y + 88
_THING_SIZE = 0.8
_HANDS_UP = (_X - 98, _Y + 56), (_X + 104, _Y + 56)
_ON_THE_HIP = _X - 84, _Y + 134


def draw_all() -> None:
    creatures = sock, shark, ghost, frog, spider, alien
    for make in (*creatures, moon, biscuit, pirate, sleep, puddle, bath, dance, snowball, ours):
        behind, in_front = make()
        behind.save(f"rush/who/question_{make.__name__}")
        in_front.save(f"rush/who/worn_{make.__name__}")


def _frame() -> Shape:
    return box(*PICTURE.topleft, *PICTURE.size, 20)


def _backdrop(colour: str, thing: Sketch | None = None) -> Sketch:
    sketch = Sketch()
    wash = linear((0, PICTURE.top), (0, PICTURE.bottom), colour, "#ffffff")
    sketch.fill(_frame(), wash, BLUE.shadow, 4)
    return sketch.put(thing, (THING.x, THING.y), _THING_SIZE) if thing else sketch


def _acting(behind: Sketch, top: Material, hands: tuple[Point, Point], prop: Sketch) -> Layers:
    """Long sleeves and mittens suit any head. The prop is about the second hand."""
    for side, (x, y) in zip((-1, 1), hands, strict=True):
        shoulder = _X + 36 * side
        sleeve = f"M{shoulder} {_SHOULDERS}Q{(shoulder + x) / 2 + 14 * side} {_SHOULDERS + 26}"
        behind.solid(pen(f"{sleeve} {x} {y}", 30), top, 4, 4, 0)
    behind.solid(box(_X - 54, _Y + 56, 108, 200, 36) & _frame().grown(-3), top, 8, 5, 0)
    in_front = Sketch().put(prop, hands[1])
    for x, y in hands:
        in_front.small(ellipse(x, y, 19) | ellipse(x - 16, y - 10, 9), WHITE)
    return behind, in_front


def _reaching(colour: str, thing: Sketch, top: Material, prop: Sketch | None = None) -> Layers:
    hands = _ON_THE_HIP, (_X + 128, _Y + 92)
    return _acting(_backdrop(colour, thing), top, hands, prop or Sketch())


def _hearts() -> Sketch:
    return Sketch().small(heart(22).moved(-8, -90), RED).small(heart(15).moved(8, -140), PINK)


def sock() -> Layers:
    fork = pen("M0 30V-70M-18 -112V-84Q0 -58 18 -84V-112M0 -112V-70", 10)
    behind, in_front = _reaching(
        "#ffe9b0", things.sock(), RED, Sketch().small(fork.turned(24), STEEL)
    )
    return behind, in_front.small(path(f"M{_X - 40} {_Y + 74}h80l-40 66Z").grown(3), WHITE)


def shark() -> Layers:
    vane = path("M0 0C-44 -30 -34 -100 14 -126C30 -92 40 -30 0 0Z")
    notches = union(path(f"M-50 {y - 26}L-10 {y}L-50 {y - 8}Z") for y in (-26, -54, -80))
    feather = Sketch().solid(vane - notches, PURPLE).line("M0 34Q-4 -50 8 -104", PURPLE.outline, 6)
    return _reaching("#8fdcff", things.shark(), RED, Sketch().put(feather, (26, -6), 0.95, 72))


def ghost() -> Layers:
    return _acting(_backdrop("#b9a4f0", things.ghost()), GREEN, _HANDS_UP, Sketch())


def frog() -> Layers:
    return _reaching("#ffd0e2", things.frog(), PURPLE, _hearts())


def spider() -> Layers:
    return _reaching("#ffe0c0", things.spider(), TEAL, _hearts())


def biscuit() -> Layers:
    return _reaching("#c8f3e8", things.biscuit(), BLUE)


def snowball() -> Layers:
    ball = Sketch().solid(scalloped(26, 8, 11).moved(8, -34), WHITE, 7)
    behind, in_front = _acting(_backdrop("#9fd0ff", things.snowman()), RED, _HANDS_UP, ball)
    return behind, in_front.small(pen(f"M{_X - 46} {_Y + 72}q46 22 92 0m-24 10l8 52", 22), GREEN)


def dance() -> Layers:
    hands = _ON_THE_HIP, (_X + 118, _Y - 10)
    return _acting(_backdrop("#e0b8ff", things.mirror_ball()), PINK, hands, Sketch())


def ours() -> Layers:
    return _acting(_backdrop("#fff0a8", things.house()), TEAL, _HANDS_UP, Sketch())


def pirate() -> Layers:
    cutlass = Sketch().solid(path("M-8 -20Q-6 -100 34 -140Q40 -70 12 -20Z"), STEEL, 4, 4, 0)
    cutlass.small(pen("M-22 -22H26", 11), GOLD)
    behind, in_front = _reaching("#8fdcff", things.treasure(), RED, cutlass)
    hat = Sketch().solid(
        path("M-146 -6Q-96 -34 -78 -84Q0 -140 78 -84Q96 -34 146 -6Q0 -32 -146 -6Z").grown(4), SLATE
    )
    hat.small(pen("M-144 -4Q0 -30 144 -4", 12), GOLD)
    hat.flat(pen("M-42 -80L42 -40", 10) | pen("M42 -80L-42 -40", 10), "#ffffff")
    hat.small(ellipse(0, -74, 27, 24) | box(-15, -60, 30, 20, 5), WHITE)
    hat.flat(ellipse(-10, -73, 7) | ellipse(10, -73, 7), INK)
    return behind, in_front.put(hat, (_X, _Y - 52), 0.8)


def moon() -> Layers:
    behind = _backdrop("#8f9cf0", things.moon())
    for x, y in ((50, 100), (196, 70), (130, 126)):
        behind.small(star(16, 7).moved(x, y), GOLD)
    rocket = Sketch().solid(path("M-84 -18Q-112 -22 -128 0Q-112 22 -84 18Z"), ORANGE)
    hull = path("M170 0C110 -52 0 -48 -88 -32V32C0 48 110 52 170 0Z")
    rocket.solid(path("M-20 0L-96 -58V56Z"), RED).solid(hull, WHITE, 9)
    rocket.solid(hull & box(104, -60, 80, 120), RED).solid(ellipse(50, 0, 19), BLUE)
    return behind, Sketch().put(rocket, (_X + 10, _Y + 98), 1, -8)


def alien() -> Layers:
    car = Sketch().solid(path("M-104 -34H40Q110 -26 118 22H-104Z").grown(5), RED, 8)
    car.small(ellipse(0, -4, 22), WHITE).flat(letter("1", 28).moved(0, -4), INK)
    for x in (-64, 70):
        car.small(ellipse(x, 26, 29), SLATE).small(ellipse(x, 26, 12), STEEL)
    return _backdrop("#ffd9a0", things.alien()), Sketch().put(car, (_X, _Y + 98))


def sleep() -> Layers:
    behind = _backdrop("#a9b4f5").solid(box(-230, -50, 24, 204, 12), CRUST)
    behind.solid(box(_X - 96, _Y - 10, 210, 100, 40), WHITE)
    for x, y, height in ((40, -30, 50), (104, -62, 66), (180, -96, 84)):
        behind.small(letter("Z", height).grown(2).turned(-12).moved(x, y), PURPLE)
    quilt = Sketch().solid(path("M-208 140V66Q-110 44 -20 56Q110 10 206 70V140Z"), BLUE, 9)
    for x in range(-160, 190, 80):
        quilt.flat(star(17, 8).moved(x, 102), GOLD.light)
    return behind, quilt.solid(box(204, 40, 24, 114, 12), CRUST)


def bath() -> Layers:
    behind = _backdrop("#ffd0e2")
    for at, material in (((30, -20), RED), ((96, -70), PURPLE), ((168, -40), BLUE)):
        behind.put(things.note((0, 0), material), at, 1.3)
    tub = Sketch().solid(puff(0, 74, 186, 6, 19, 27), WHITE, 6, 4, 0)
    tub.small(ellipse(124, 54, 34, 20) | ellipse(104, 26, 18), GOLD).eye(100, 22, 3.5)
    tub.small(path("M88 22L70 30L88 35Z"), ORANGE)
    tub.solid(path("M-212 86H212Q204 152 140 152H-140Q-204 152 -212 86Z"), TEAL, 11)
    return behind, tub.solid(box(-224, 76, 448, 22, 11), WHITE, 4)


def puddle() -> Layers:
    return _acting(_backdrop("#d6f5b8", things.puddle()), GOLD, _HANDS_UP, Sketch())
