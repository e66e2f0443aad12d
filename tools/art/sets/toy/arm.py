"""The throwing arm, its glove from the side, and the marks of its swing."""

from game.props.toy.rays import RAYS
from tools.art.drawing import Drawing, linear
from tools.art.kit.figures import arc
from tools.art.kit.glove import GLOVE, finger, slapping_hand
from tools.art.kit.plastic import RED, SHADOW, STEEL, WHITE, YELLOW, gloss
from tools.art.shapes import box, brush, ellipse, path, polar, polygon

LENGTH = 280


def draw_all() -> None:
    rod().save("toy/rod")
    serving_hand().save("toy/hand")
    thumb().save("toy/thumb")
    slapping_hand().save("toy/slap")
    arrow().save("toy/arrow")
    swoosh().save("toy/swoosh")
    for index in range(RAYS):
        impact(index).save(f"toy/impact_{index}")
    chevron().save("toy/chevron")
    shadow = Drawing()
    shadow.fill(ellipse(0, 0, 118, 17), SHADOW, opacity=0.2)
    shadow.save("toy/hand_shadow")


def rod() -> Drawing:
    """A candy cane with a spring round it, pointing right from its hinge."""
    drawing = Drawing()
    cane = box(-20, -17, LENGTH + 30, 34, 17)
    drawing.fill(cane, linear((0, -17), (0, 17), WHITE, WHITE, "#f0c9cf"))
    for x in range(20, LENGTH, 44):
        stripe = polygon([(x, 20), (x + 20, -20), (x + 42, -20), (x + 22, 20)])
        drawing.fill(stripe & cane, linear((0, -17), (0, 17), RED.light, RED.body, RED.shadow))
    drawing.stroke(cane, RED.outline)
    gloss(drawing, f"M130 -8L{LENGTH - 20} -8", 6)
    for x in range(42, 118, 18):
        STEEL.mould(drawing, box(x - 6, -28, 13, 56, 7).turned(12, (x, 0)), depth=3, width=4)
    return drawing


def serving_hand() -> Drawing:
    """Palm up like a waiter's, with the wrist at (0, 0)."""
    drawing = Drawing()
    for data in ("M130 -12Q186 -14 204 -54", "M130 0Q204 4 226 -30"):
        GLOVE.mould(drawing, finger(data), depth=7)
    palm = path("M8 -20Q50 -44 110 -38Q170 -34 176 0Q172 44 104 42Q50 42 8 20Z")
    GLOVE.mould(drawing, palm | finger("M130 20Q200 30 228 4"), depth=10)
    gloss(drawing, "M176 15Q204 14 222 -1", 7, 0.6)
    gloss(drawing, "M200 -20Q214 -24 221 -35", 6, 0.6)
    YELLOW.mould(drawing, box(-18, -38, 40, 76, 18), depth=8)
    gloss(drawing, "M-6 4Q-9 -16 -2 -27", 7)
    return drawing


def thumb() -> Drawing:
    """In front of the cream."""
    drawing = Drawing()
    shape = finger("M48 6Q76 16 104 -14")
    drawing.shaded(shape, linear((0, -34), (0, 6), GLOVE.light, GLOVE.body), GLOVE.shadow, None, 5)
    drawing.fill(shape.stroked(6) - ellipse(34, 8, 26, 34), GLOVE.outline)
    gloss(drawing, "M76 -4Q90 -10 98 -22", 7, 0.7)
    return drawing


def chevron() -> Drawing:
    """Points right."""
    drawing = Drawing()
    drawing.fill(finger("M-9 -17L10 0L-9 17", 17), YELLOW.body, YELLOW.outline, 5)
    return drawing


def arrow() -> Drawing:
    """From the cream to the cheek, around the face at (0, 0)."""
    drawing = Drawing()
    tail = brush("M346 214Q330 140 246 116", 34, start=0.3, end=1)
    head = polygon([(264, 78), (192, 100), (244, 156)]).grown(5)
    RED.mould(drawing, tail | head, depth=6, width=5)
    gloss(drawing, "M210 101L254 87", 7)
    return drawing


def swoosh() -> Drawing:
    """The track of the hand, around the arm's hinge at (0, 0)."""
    drawing = Drawing()
    for radius, start, width in ((270, -58, 14), (340, -62, 24), (410, -58, 16)):
        drawing.fill(brush(arc(radius, start, -6), width, start=0.6), WHITE, opacity=0.85)
    return drawing


def impact(index: int) -> Drawing:
    """One of the rays around the face at (0, 0)."""
    drawing = Drawing()
    angle, reach = 150 + 24 * index, 400 if index % 2 else 350
    ray = polygon([polar(284, angle), polar(reach, angle - 3), polar(reach, angle + 3)])
    drawing.fill(ray.grown(4), YELLOW.light, YELLOW.outline, 5)
    return drawing
