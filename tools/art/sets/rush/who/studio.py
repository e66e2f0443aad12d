"""The studio in blue and gold, the penguin who is its host, and the props."""

from game.modes.rush.games.who.screen import BIG_SCREEN
from game.modes.rush.games.who.skit import DESK, HOST
from tools.art.drawing import linear, radial
from tools.art.kit import motifs
from tools.art.kit.figures import beads, letter, pen, puff, sparkle, star
from tools.art.kit.material import Material
from tools.art.kit.sketch import (
    BLUE,
    COCOA,
    CREAM,
    CRUST,
    GOLD,
    INK,
    ORANGE,
    PINK,
    RED,
    SLATE,
    STEEL,
    WHITE,
    Sketch,
)
from tools.art.sets.rush.shared import pie
from tools.art.shapes import box, ellipse, path, polar, polygon, union

_TAILCOAT = Material("#5a5f8c", "#363a63", "#262848", "#14142c")
_NIGHT, _WALL, _DESK = "#122a78", "#2456c4", "#16308a"
_DESK_FOOT = 1034


def draw_all() -> None:
    for make in (edge_light, edge_beam, rosette, arrow, worn_pie, struck_out, nobody, hint_studio):
        make().save(f"rush/who/{make.__name__}")
    for mood in ("waiting", "asking", "startled", "proud"):
        host(mood).save(f"rush/who/host_{mood}")
    Sketch().put(host_head("waiting"), (0, 0), 1.1).save("rush/who/host_face")
    for balloons in range(4):
        starred_pie(balloons).save(f"rush/who/pie_{balloons}")
    for place, hair in enumerate((COCOA, RED, GOLD)):
        Sketch().put(motifs.face(hair), (0, 0), 1.45).save(f"rush/who/hint_face_{place}")
    Sketch().put(motifs.pointing_hand(), (50, -50), 0.9, 225).save("rush/who/hint_hand")
    Sketch().put(motifs.pointing_hand(), (14, -72), 1, 180).save("rush/who/hint_own_hand")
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


def rosette() -> Sketch:
    """For behind the star's face, on the screen."""
    return Sketch().solid(star(112, 86, 14), GOLD, 5, 4, 0).flat(ellipse(0, 0, 80), GOLD.light)


def arrow() -> Sketch:
    head = path("M-17 -34H17V-8H42L0 34L-42 -8H-17Z").grown(4).scaled(1.2)
    return Sketch().flat(head.grown(7), "#ffffff").solid(head, RED, 5, 4, 3)


def starred_pie(stars: int) -> Sketch:
    """A star for each balloon: they break a tie."""
    sketch = pie()
    for place in range(stars):
        sketch.solid(star(33, 16).moved(60 * place - 30 * (stars - 1), 36), GOLD, 3, 5, 0)
    return sketch


def worn_pie() -> Sketch:
    """Flat enough to stack."""
    sketch = Sketch().solid(path("M-76 0H76L62 32Q0 40 -62 32Z"), STEEL, 5, 5, 3)
    sketch.solid(puff(0, -16, 56, 8, 17), CREAM, 6, 5, 0)
    crimp = union(ellipse(x, 4 - x * x / 900, 15, 11) for x in range(-72, 73, 24))
    return motifs.sprinkle(
        sketch.solid(crimp, CRUST, 4, 5, 2), [(-40, -22), (0, -26), (38, -21)], 14
    )


def struck_out() -> Sketch:
    sign = (ellipse(0, 0, 158) - ellipse(0, 0, 136)) | box(-148, -12, 296, 24).turned(45)
    sketch = Sketch()
    sketch.stroke(sign, "#ffffff", 12)
    return sketch.solid(sign, RED, 3, 4, 0)


def nobody() -> Sketch:
    head = ellipse(0, -22, 58) | path("M-76 84Q-70 30 0 26Q70 30 76 84Z")
    return Sketch().solid(head, STEEL, 7, 5, 0).flat(letter("?", 76).moved(0, -20), STEEL.outline)


def hint_studio() -> Sketch:
    return Sketch().flat(box(-276, -146, 552, 292, 26), _WALL)


def icon() -> Sketch:
    sketch = Sketch().solid(ellipse(0, -4, 54, 48) | polygon([(-36, 20), (-46, 56), (0, 36)]), BLUE)
    sketch.fill(letter("?", 66).grown(3).moved(0, -4), GOLD.light, BLUE.outline, 4)
    return sketch


def host(mood: str) -> Sketch:
    """His face is at (0, 0)."""
    sketch = Sketch()
    flipper = "M-44 70Q-84 92 -76 140" if mood == "waiting" else "M-44 76Q-104 84 -120 68"
    sketch.solid(pen(flipper, 26), _TAILCOAT, 4, 4, 0)
    sketch.solid(ellipse(0, 104, 66, 76), _TAILCOAT, 8, 5, 0).solid(
        ellipse(0, 112, 44, 62), WHITE, 6, 3, 0
    )
    for side in (-1, 1):
        sketch.small(ellipse(30 * side, 178, 28, 12), ORANGE)
    sketch.put(host_head(mood), (0, 16 * (mood == "proud")), 1, -10 if mood == "proud" else 5)
    sketch.small(path("M0 72L-32 58V88ZM0 72L32 58V88Z").grown(3), GOLD).small(
        ellipse(0, 72, 8), GOLD
    )
    sketch.small(pen("M58 124L72 70", 12), SLATE).solid(ellipse(75, 56, 17), STEEL, 4, 4, 3)
    return sketch.solid(pen("M56 92Q88 118 58 122", 22), _TAILCOAT, 4, 4, 0)


def host_head(mood: str) -> Sketch:
    quiff = path("M-26 -52Q-44 -92 -6 -84Q16 -100 40 -78Q20 -76 26 -52Z")
    sketch = Sketch().solid(ellipse(0, 0, 68, 62), _TAILCOAT, 7, 5, 3).solid(quiff, GOLD, 4, 4, 3)
    mask = ellipse(-24, -4, 30, 36) | ellipse(24, -4, 30, 36) | ellipse(0, 24, 50, 32)
    sketch.solid(mask, WHITE, 4, 2, 0)
    for side in (-1, 1):
        x = 24 * side
        sketch.flat(ellipse(38 * side, 20, 11, 8), PINK.body, 0.8)
        if mood == "proud":
            sketch.line(f"M{x - 12} -4Q{x} -22 {x + 12} -4", INK, 7)
        elif mood == "startled":
            sketch.fill(ellipse(x, -10, 16, 18), "#ffffff", INK, 3)
            sketch.eye(x, -10, 5)
        else:
            sketch.eye(x - 4, -8, 10).line(f"M{x - 13} {-27 - 3 * side}q12 -8 24 0", INK, 5)
    if mood != "waiting":
        sketch.fill(path("M-20 18H20C18 56 -18 56 -20 18Z"), "#6a1530", ORANGE.body, 6)
    return sketch.small(path("M-25 16Q0 0 25 16Q10 30 0 31Q-10 30 -25 16Z"), ORANGE)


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
