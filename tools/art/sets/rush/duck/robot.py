"""The robot: its head, the faces on its screen, and its arms."""

from game.modes.rush.games.duck.robot import HEAD_Y
from tools.art.drawing import linear, radial
from tools.art.kit import motifs
from tools.art.kit.figures import letter, pen
from tools.art.kit.sketch import (
    BLUE,
    CREAM,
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
from tools.art.shapes import Point, box, ellipse, path, polygon, union

_LIT, _SCREEN = "#b8ffe6", "#263056"
_EYE_X, _EYE_Y = 58, -22


def draw_all() -> None:
    for make in (edge_robot, edge_link, edge_glove, thinking, idea):
        make().save(f"rush/duck/{make.__name__}")
    for face in (face_sly, face_gleeful, face_thinking, face_inspired, face_dazed, face_creamed):
        face().save(f"rush/duck/{face.__name__}")


def edge_robot() -> Sketch:
    """About the middle of its screen. It hangs from a trolley on the rail."""
    rail = 44 - HEAD_Y
    sketch = Sketch().solid(box(-22, rail, 44, 100), STEEL, 8, 5, 0)
    sketch.solid(box(-84, rail - 16, 168, 46, 16), ORANGE, 6, 5, 3)
    for side in (-1, 1):
        sketch.small(ellipse(side * 52, rail + 6, 14), SLATE)
        sketch.solid(box(side * 166 - 22, -46, 44, 92, 18), RED, 6, 5, 3)
    sketch.solid(ellipse(0, 126, 62, 42), SLATE, 7, 5, 3)
    sketch.solid(box(-160, -122, 320, 244, 62), ORANGE, 14, 6, 7)
    sketch.fill(box(-130, -92, 260, 184, 42), linear((0, -92), (0, 92), "#37457a", _SCREEN), INK, 6)
    sketch.line("M-112 -40Q-110 -74 -76 -78", "#6675b0", 8)
    return sketch.put(_chefs_hat(), (-104, -108), 1, -24)


def _chefs_hat() -> Sketch:
    crown = union(ellipse(x, y, 28) for x, y in ((-34, -40), (0, -54), (34, -40)))
    sketch = Sketch().solid(crown | box(-38, -40, 76, 36), WHITE, 6, 5, 0)
    return sketch.small(box(-42, -14, 84, 24, 7), WHITE)


def edge_link() -> Sketch:
    return Sketch().solid(ellipse(0, 0, 28), STEEL, 6, 4, 3)


def edge_glove() -> Sketch:
    """From the side, with its palm at (0, 0) and its fingers round a tin to the right."""
    fingers = ("M-20 -30Q-4 -66 30 -58", "M-10 -16L34 -20", "M-10 12L34 18", "M-20 26Q-4 62 28 56")
    glove = union([ellipse(-22, -4, 36, 50), *(pen(finger, 31) for finger in fingers)])
    sketch = Sketch().solid(glove, BLUE, 7, 5, 4)
    return sketch.solid(box(-40, -16, 80, 32, 14).turned(-24).moved(-38, -58), GOLD, 5, 5, 3)


def _eyes(glance: Point, height: float, pupil: float = 14) -> Sketch:
    sketch = Sketch()
    for x in (-_EYE_X, _EYE_X):
        sketch.flat(ellipse(x, _EYE_Y, 33, height), _LIT)
        sketch.flat(ellipse(x + glance[0], _EYE_Y + glance[1], pupil), _SCREEN)
    return sketch


def _scowl(sketch: Sketch, drop: float) -> Sketch:
    for side in (-1, 1):
        lid = polygon([(20, -64), (96, -64), (96, drop - 58), (20, drop - 36)])
        sketch.flat(lid.scaled(side, 1), "#324071")
        sketch.flat(pen(f"M{side * 22} {drop - 38}L{side * 96} {drop - 60}", 11), _LIT)
    return sketch


def face_sly() -> Sketch:
    sketch = _scowl(_eyes((0, 12), 33), 16)
    return sketch.flat(pen("M-50 48Q20 74 66 32", 12) | pen("M58 24L76 38", 9), _LIT)


def face_gleeful() -> Sketch:
    sketch = _scowl(_eyes((0, 8), 35), 0)
    sketch.flat(path("M-80 24Q0 40 80 24C66 94 -66 94 -80 24Z"), _LIT)
    return sketch.flat(union(box(x - 2, 24, 5, 58) for x in (-44, -15, 15, 44)), _SCREEN)


def face_thinking() -> Sketch:
    sketch = _eyes((13, -14), 31, 13).flat(pen("M-90 -58H-32", 10), _LIT)
    return sketch.flat(
        pen("M30 -68Q60 -88 90 -66", 10) | pen("M-50 56q14 -16 28 -2t30 -6", 11), _LIT
    )


def face_inspired() -> Sketch:
    sketch = _eyes((0, 0), 44, 9).flat(ellipse(0, 54, 30, 26), _LIT)
    return sketch.flat(ellipse(0, 66, 18, 11), PINK.body)


def face_dazed() -> Sketch:
    cross = pen("M-22 -22L22 22", 13) | pen("M22 -22L-22 22", 13)
    sketch = Sketch().flat(cross.moved(-_EYE_X, _EYE_Y) | cross.moved(_EYE_X, _EYE_Y), _LIT)
    return sketch.flat(pen("M-60 54q15 -20 30 0t30 0t30 0t30 0", 11), _LIT)


def face_creamed() -> Sketch:
    sketch = Sketch().solid(motifs.splat_shape().scaled(2.6, 2.1), CREAM, 14, 6, 0)
    motifs.sprinkle(
        sketch, [(-100, -30), (-20, -76), (84, -62), (104, 26), (-74, 62), (50, 78)], 20
    )
    for x, glance in ((-46, 8), (46, -8)):
        sketch.solid(ellipse(x, _EYE_Y, 29, 34), WHITE, 3, 5, 0).eye(x + glance, _EYE_Y + 6, 11)
    sketch.line("M-36 58q12 -16 24 0t24 0t24 0", INK, 9)
    return sketch.put(motifs.cherry(), (0, 22), 1)


def thinking() -> Sketch:
    bubble = union([ellipse(20, -10, 62, 66), ellipse(-40, 56, 15)])
    return Sketch().solid(bubble, WHITE, 6, 5, 0).flat(letter("?", 88).moved(20, -10), INK)


def idea() -> Sketch:
    sketch = Sketch().flat(ellipse(20, -20, 96), radial((20, -20), 96, "#fffbd0", ("#fffbd0", 0)))
    for angle in range(-100, 101, 40):
        sketch.small(pen("M20 -86V-104", 11).turned(angle, (20, -20)), GOLD)
    sketch.small(box(0, 30, 40, 32, 9), STEEL)
    bulb = (ellipse(20, -20, 48) | box(-2, 0, 44, 38)).grown(8).grown(-8)
    return sketch.solid(bulb, GOLD, 7, 5, 5).line("M4 -8L20 12L36 -8", GOLD.outline, 6)
