"""Arrows, and the marks that show who is who and on which side."""

from tools.art.drawing import Drawing, mix
from tools.art.kit.figures import arc, pen, soft, star
from tools.art.kit.material import Material
from tools.art.kit.sketch import CREAM, INK, RED, Sketch
from tools.art.sets.fight.colours import KID_MATERIALS, NIGHT, SUN
from tools.art.shapes import Shape, ellipse, union

_WHITE = "#ffffff"


def drawings() -> dict[str, Drawing]:
    drawn: dict[str, Drawing] = {
        "reticle": _reticle(),
        "ring_sun": _edged(star(84, 66, 14).grown(1) - ellipse(0, 0, 56), SUN),
        "ring_moon": _moon_ring(),
        "badge_sun": sun(),
        "badge_moon": moon(),
    }
    for kid, material in KID_MATERIALS.items():
        drawn[f"arrow_{kid}"] = arrow(material)
        drawn[f"dart_{kid}"] = _dart(material)
        drawn[f"dot_{kid}"] = _edged(ellipse(0, 0, 8), material)
        drawn[f"ring_{kid}"] = _ring(material)
    return drawn


def arrow(material: Material) -> Sketch:
    """Points right. The game puts the fruit on its disc, upright.

    Its outline is the darkest on the screen, so that it is found at once without colour too.
    """
    shape = ellipse(0, 0, 29) | soft("M30 -27L76 0L30 27L37 0Z", 4) | pen("M0 0H40", 24)
    sketch = Sketch()
    sketch.stroke(shape, _WHITE, 15)
    sketch.fill(shape, material.body, mix(material.outline, "#1c0c20", 0.6), 7)
    sketch.flat(soft("M40 -13L66 0L40 13L43 0Z", 1), material.light)
    return sketch.flat(ellipse(0, 0, 22), CREAM.light)


def _dart(material: Material) -> Sketch:
    """A smaller arrow, for a stick: its owner knows where it points, and needs to see the floor."""
    shape = soft("M-12 -21L24 0L-12 21L-3 0Z", 4)
    sketch = Sketch()
    sketch.stroke(shape, _WHITE, 13)
    sketch.fill(shape, material.light, mix(material.outline, "#1c0c20", 0.6), 6)
    return sketch


def sun() -> Sketch:
    sketch = _edged(star(28, 18, 8).grown(1), SUN)
    return sketch.solid(ellipse(0, 0, 13), SUN, 3, 2.5, 0)


def moon() -> Sketch:
    crescent = ellipse(0, 0, 18) - ellipse(9, -6, 14.5)
    return _edged(ellipse(0, 0, 25), NIGHT).flat(crescent, CREAM.body)


def _edged(shape: Shape, material: Material) -> Sketch:
    """With a dark line inside a white one, so that it shows on any floor."""
    sketch = Sketch()
    sketch.stroke(shape, _WHITE, 9)
    sketch.fill(shape, material.body, material.outline, 4)
    return sketch


def _ring(material: Material) -> Sketch:
    sketch = Sketch().flat(ellipse(0, 0, 66), material.light, 0.22)
    sketch.stroke(ellipse(0, 0, 66), material.outline, 11, 0.7)
    sketch.stroke(ellipse(0, 0, 66), material.light, 6.5)
    return sketch


def _moon_ring() -> Sketch:
    sketch = _edged(ellipse(0, 0, 75) - ellipse(0, 0, 56), NIGHT)
    for angle in range(0, 360, 30):
        sketch.flat(star(6.5, 3).moved(0, 65.5).turned(angle), CREAM.body)
    return sketch


def _reticle() -> Sketch:
    corners = (pen(arc(82, angle + 22, angle + 68), 7) for angle in range(0, 360, 90))
    points = (soft("M94 -9L76 0L94 9Z", 2).turned(angle) for angle in range(0, 360, 90))
    sketch = Sketch()
    sketch.fill(union(corners), _WHITE, INK, 2.5)
    return sketch.put(_edged(union(points), RED))
