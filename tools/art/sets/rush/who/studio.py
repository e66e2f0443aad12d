"""The studio in blue and gold, the lion who is its host, and the props."""

from game.modes.rush.games.who.screen import BIG_SCREEN
from game.modes.rush.games.who.skit import DESK, HOST, HOST_PAW, PADDLE_RADIUS
from tools.art.drawing import linear, radial
from tools.art.kit import motifs
from tools.art.kit.figures import beads, letter, pen, puff, scalloped, sparkle, star
from tools.art.kit.material import Material
from tools.art.kit.sketch import (
    BLUE,
    COCOA,
    CREAM,
    CRUST,
    GOLD,
    GREEN,
    INK,
    PINK,
    PURPLE,
    RED,
    SLATE,
    STEEL,
    WHITE,
    Sketch,
)
from tools.art.sets.rush.shared import balloons
from tools.art.shapes import box, ellipse, path, polar, polygon, union

_FUR = Material("#ffe9a8", "#ffc95e", "#eda23a", "#88431a")
_MANE = Material("#f08a3c", "#cf5f22", "#a8431a", "#6a2410")
_NIGHT, _WALL, _DESK = "#122a78", "#2456c4", "#16308a"
_DESK_FOOT = 1034


def draw_all() -> None:
    lights = edge_light, edge_beam, arrow, hint_studio
    paddles = paddle, paddle_back, hint_paddle, rosette, silver_rosette, muddle, hint_tick
    for make in (*lights, *paddles, struck_out, nobody):
        make().save(f"rush/who/{make.__name__}")
    for mood in ("waiting", "asking", "startled", "proud", "creamed"):
        host(mood).save(f"rush/who/host_{mood}")
    Sketch().put(host_head("asking"), (0, -18), 1.05).save("rush/who/host_face")
    for count in (1, 2, 3):
        Sketch().put(balloons(count), (-12, 14), 1.5).save(f"rush/who/balloons_{count}")
    for place, face in enumerate(_hint_faces()):
        Sketch().put(face, (0, 2), 0.95).save(f"rush/who/hint_face_{place}")
    studio().save("rush/who/set")
    icon().save("icon/rush/who")


def edge_light() -> Sketch:
    """A disc with bulbs round it, for behind a head of size 1."""
    sketch = Sketch()
    sketch.fill(
        ellipse(0, 0, 296), radial((0, 0), 296, "#ffffff", "#fffbd0", "#ffd23f"), GOLD.outline, 10
    )
    return sketch.flat(union(beads(268, 15, 20)), "#ffffff").flat(
        sparkle(-250, -250, 44) | sparkle(262, -226, 30), "#ffffff"
    )


def edge_beam() -> Sketch:
    """A spotlight's, down to the desk behind a kid of size 1."""
    beam = path("M-170 -520H170L300 300H-300Z")
    glow = linear((0, -520), (0, 300), ("#fffbd0", 0), "#fffbd0", "#fff3a0", "#ffe66b", "#ffd23f")
    return Sketch().flat(beam, glow)


def paddle(material: Material = WHITE) -> Sketch:
    """About the middle of its disc."""
    sketch = Sketch().solid(box(-13, PADDLE_RADIUS - 10, 26, 40, 8), CRUST, 4, 4, 0)
    return sketch.solid(ellipse(0, 0, PADDLE_RADIUS), material, 5, 5, 0)


def paddle_back() -> Sketch:
    sketch = paddle(PURPLE)
    sketch.stroke(ellipse(0, 0, PADDLE_RADIUS - 13), PURPLE.light, 4)
    return sketch.flat(letter("?", 84).grown(2), GOLD.light)


def hint_paddle() -> Sketch:
    return paddle().put(_hint_faces()[1], (0, 6), 1.25)


def _hint_faces() -> list[Sketch]:
    """They differ in outline, and not only in colour."""
    capped = motifs.face(COCOA).small(path("M-42 -12C-44 -62 44 -62 42 -22L66 -12Z"), BLUE)
    bunches = Sketch().small(ellipse(-38, -34, 17) | ellipse(38, -34, 17), RED)
    glasses = pen("M-4 4H4", 4) | union(ellipse(x, 5, 13).stroked(4) for x in (-16, 16))
    return [capped, bunches.put(motifs.face(RED)), motifs.face(GOLD).flat(glasses, INK)]


def rosette() -> Sketch:
    """For behind a paddle that shows the star."""
    return Sketch().solid(star(PADDLE_RADIUS + 28, PADDLE_RADIUS + 8, 16), GOLD, 3, 4, 0)


def silver_rosette() -> Sketch:
    """For behind a paddle that matches another, but was outvoted."""
    return Sketch().solid(star(PADDLE_RADIUS + 22, PADDLE_RADIUS + 12, 24), WHITE, 3, 4, 0)


def muddle() -> Sketch:
    """On the paddle of someone who chose face after face."""
    sketch = Sketch()
    for index, face in enumerate(_hint_faces()):
        sketch.put(face, polar(30, 120 * index - 90), 0.7, 140 * index - 30)
    scribble = "M-52 -26C40 -80 70 -20 -40 20C-70 -60 80 -30 40 36C-20 80 -50 -10 54 -6"
    return sketch.flat(pen(scribble, 7), INK)


def hint_tick() -> Sketch:
    sketch = Sketch().solid(ellipse(0, 0, 35), GREEN, 3, 4, 0)
    return sketch.flat(pen("M-17 1L-5 14L18 -13", 11), "#ffffff")


def arrow() -> Sketch:
    head = path("M-17 -34H17V-8H42L0 34L-42 -8H-17Z").grown(4).scaled(1.2)
    return Sketch().flat(head.grown(7), "#ffffff").solid(head, RED, 5, 4, 3)


def struck_out() -> Sketch:
    sign = (ellipse(0, 0, 116) - ellipse(0, 0, 97)) | box(-108, -10, 216, 20).turned(45)
    sketch = Sketch()
    sketch.stroke(sign, "#ffffff", 12)
    return sketch.solid(sign, RED, 3, 4, 0)


def nobody() -> Sketch:
    """A head that waits for a face."""
    head = ellipse(0, -14, 80, 82) | ellipse(-80, 0, 16) | ellipse(80, 0, 16)
    sketch = Sketch().solid(head, PURPLE, 7, 5, 0)
    return sketch.flat(letter("?", 104).grown(2).moved(0, -14), GOLD.light)


def hint_studio() -> Sketch:
    return Sketch().flat(box(-276, -146, 552, 292, 26), _WALL)


def icon() -> Sketch:
    sketch = Sketch().solid(ellipse(0, -4, 54, 48) | polygon([(-36, 20), (-46, 56), (0, 36)]), BLUE)
    sketch.fill(letter("?", 66).grown(3).moved(0, -4), GOLD.light, BLUE.outline, 4)
    return sketch


def host(mood: str) -> Sketch:
    """His face is at (0, 0), and one paw is held out for a pie."""
    x, y = HOST_PAW
    sketch = Sketch().small(pen("M40 160Q104 170 104 122", 11), _FUR)
    sketch.small(ellipse(104, 112, 14, 19), _MANE)
    sketch.solid(pen(f"M-44 100Q-100 128 {x} {y + 14}", 30), RED, 4, 4, 0)
    sketch.small(ellipse(x, y, 30, 15), _FUR)
    sketch.solid(path("M-46 66H46Q70 120 60 172H-60Q-70 120 -46 66Z"), RED, 8, 5, 0)
    sketch.small(path("M-26 70H26L0 150Z"), WHITE)
    for side in (-1, 1):
        sketch.small(ellipse(32 * side, 176, 28, 13), _FUR)
    sketch.put(host_head(mood), (0, 0), 1, -8 if mood == "proud" else 5)
    sketch.small(path("M0 98L-28 86V112ZM0 98L28 86V112Z").grown(3), GOLD)
    sketch.small(pen("M58 140L72 96", 12), SLATE).solid(ellipse(76, 82, 17), STEEL, 4, 4, 3)
    return sketch.small(ellipse(61, 128, 17), _FUR)


def host_head(mood: str) -> Sketch:
    sketch = Sketch().solid(scalloped(72, 21, 13), _MANE, 7, 5, 0)
    for side in (-1, 1):
        sketch.small(ellipse(46 * side, -48, 18), _FUR)
        sketch.flat(ellipse(46 * side, -48, 9), PINK.body)
    sketch.solid(ellipse(0, 4, 61, 58), _FUR, 6, 5, 0)
    sketch.small(path("M-28 -48Q-34 -86 2 -82Q22 -94 36 -74Q22 -72 26 -48Q0 -34 -28 -48Z"), _MANE)
    if mood != "waiting":
        sketch.flat(path("M-21 28H21C19 68 -19 68 -21 28Z"), "#6a1530")
        sketch.flat(ellipse(0, 51, 10, 6), PINK.body)
    sketch.solid(ellipse(-15, 26, 20, 14) | ellipse(15, 26, 20, 14), CREAM, 3, 3, 0)
    if mood == "creamed":
        sketch.solid(puff(0, -8, 46, 30, 19), CREAM, 6, 5, 0).put(motifs.cherry(), (10, -62), 0.8)
        motifs.sprinkle(sketch, [(-48, 10), (46, 12), (-22, -42), (36, -38)], 12)
    for side in (-1, 1):
        x = 24 * side
        if mood == "proud":
            sketch.line(f"M{x - 12} -4Q{x} -22 {x + 12} -4", INK, 7)
        elif mood in ("startled", "creamed"):
            sketch.fill(ellipse(x, -10, 16, 18), "#ffffff", INK, 3)
            sketch.eye(x, -10, 5)
        else:
            sketch.eye(x - 3, -8, 9).line(f"M{x - 13} {-25 - 3 * side}q12 -8 24 0", INK, 5)
    return sketch.small(path("M-12 9H12L0 21Z").grown(3), COCOA)


def studio() -> Sketch:
    sketch = Sketch().flat(
        box(0, 0, 1920, DESK), radial((960, 520), 1100, "#3570dc", _WALL, _NIGHT)
    )
    middle = BIG_SCREEN.center
    for angle in range(0, 360, 20):
        ray = polygon([middle, polar(1500, angle, middle), polar(1500, angle + 10, middle)])
        sketch.flat(ray & box(0, 0, 1920, DESK), "#ffffff", 0.06)
    for index in range(46):
        x, y = 20 + index * 397 % 1880, 20 + index * 173 % 480
        sketch.flat(sparkle(x, y, 7 + index % 4 * 4), GOLD.light, 0.7)
    _curtains(sketch)
    _big_screen(sketch)
    _balconies(sketch)
    _desk(sketch)
    return sketch


def _curtains(sketch: Sketch) -> None:
    drape = path("M-10 -10H150Q130 380 40 520Q70 700 64 850H-10Z")
    velvet = Material("#2f4fb8", "#1f3896", "#16287a", "#0e1a55")
    for side in (drape, drape.mirrored(960)):
        sketch.solid(side, velvet, 14, 5, 0)
    for fold in ("M40 0Q44 320 14 510", "M96 0Q90 330 26 510", "M22 540Q34 700 26 830"):
        sketch.flat(pen(fold, 7) | pen(fold, 7).mirrored(960), velvet.shadow)
    for x in (-10, 1866):
        sketch.small(box(x, 508, 64, 22, 10), GOLD)


def _big_screen(sketch: Sketch) -> None:
    left, top, width, height = BIG_SCREEN
    frame = box(left - 28, top - 28, width + 56, height + 56, 50)
    for x in (left + 120, left + width - 120):
        sketch.small(box(x - 8, -10, 16, top), STEEL)
    sketch.flat(frame.moved(8, 14), "#0a1450", 0.4).solid(frame, GOLD, 7, 5, 0)
    glass = linear((0, top), (0, top + height), "#ffffff", "#cdeeff")
    sketch.fill(box(left, top, width, height, 26), glass, GOLD.outline, 5)
    across = [
        (left + 20 + 48 * bulb, y) for bulb in range(21) for y in (top - 14, top + height + 14)
    ]
    down = [(x, top + 26 + 48 * bulb) for bulb in range(7) for x in (left - 14, left + width + 14)]
    sketch.fill(union(ellipse(*at, 8) for at in across + down), "#ffffff", GOLD.shadow, 2.5)


def _balconies(sketch: Sketch) -> None:
    """One for the host, and one for the camera."""
    top = HOST.y + 184
    for x in (HOST.x, 1920 - HOST.x):
        sketch.flat(box(x - 14, top, 28, DESK - top), _NIGHT, 0.5)
        sketch.solid(path(f"M{x - 104} {top}h208q-10 34 -104 34t-104 -34Z"), GOLD, 5, 4, 0)
    x = 1920 - HOST.x
    sketch.small(pen(f"M{x - 50} {top}L{x} {top - 110}L{x + 50} {top}M{x} {top}v-110", 10), STEEL)
    camera = Sketch()
    for reel in (-44, 18):
        camera.solid(ellipse(reel, -66, 32), STEEL, 4, 4, 0).flat(
            union(beads(17, 7, 5)).moved(reel, -66), SLATE.body
        )
    camera.solid(path("M50 -14L104 -34V34L50 14Z"), STEEL, 4, 4, 0).solid(
        box(-76, -40, 134, 80, 14), SLATE
    )
    camera.small(star(24, 12).moved(-18, 2), GOLD).flat(ellipse(36, -20, 7), RED.body)
    sketch.put(camera, (x, top - 140), 1, 12)


def _desk(sketch: Sketch) -> None:
    sketch.flat(box(0, DESK, 1920, 1080 - DESK), linear((0, DESK), (0, 1080), _DESK, "#0c1a58"))
    for x in range(0, 1921, 96):
        sketch.flat(
            polygon([(x, DESK + 24), (x + 48, 940), (x, _DESK_FOOT), (x - 48, 940)]),
            BLUE.body,
            0.16,
        )
    sketch.solid(box(-10, DESK - 2, 1940, 20), GOLD, 5, 4, 0)
    sketch.solid(box(-10, _DESK_FOOT, 1940, 60), GOLD, 5, 4, 0)
    sketch.fill(
        union(ellipse(x, _DESK_FOOT + 24, 9) for x in range(24, 1920, 48)),
        "#ffffff",
        GOLD.shadow,
        2.5,
    )
