"""A stool is a fluted pie tin on castors. Every part has (0, 0) on the floor, under its post."""

import math

from game.engine.setup import FLAVOURS
from tools.art.drawing import Drawing, linear, mix, radial
from tools.art.kit.fruit import FRUITS
from tools.art.kit.material import Material
from tools.art.kit.sketch import CREAM, INK, SLATE, STEEL, Sketch
from tools.art.sets.fight.colours import KID_MATERIALS
from tools.art.shapes import Shape, box, ellipse, path, polygon, union

_FRAMES = 6
_LEGS = 5
_LEG_APART = 360 // _LEGS  # degrees: turned by this much, a stool looks the same again
_RIM_Y, _RIM_ACROSS, _RIM_DOWN = -62, 69, 15
_FOOT_Y, _FOOT_ACROSS, _FOOT_DOWN = -28, 57, 15
_RIM = ellipse(0, _RIM_Y, _RIM_ACROSS, _RIM_DOWN)


def drawings() -> dict[str, Drawing]:
    drawn: dict[str, Drawing] = {"shadow": _shadow()}
    for kid in KID_MATERIALS:
        drawn[f"seat_{kid}"] = seat(kid)
        for frame in range(_FRAMES):
            drawn[f"stool_{kid}_{frame}"] = stool(kid, frame * _LEG_APART / _FRAMES)
    return drawn


def seat(kid: str) -> Sketch:
    """What shows behind the kid."""
    material = KID_MATERIALS[kid]
    sketch = Sketch().flat(_RIM, mix(material.shadow, material.outline, 0.55))
    sketch.fill(_RIM.stroked(10).grown(0.1), material.light, material.outline, 3)
    return sketch


def stool(kid: str, turn: float = 0) -> Sketch:
    """What shows in front of the kid."""
    sketch = _castors(turn).put(_tin(KID_MATERIALS[kid], turn))
    sketch.fill(ellipse(0, -28, 17), CREAM.light, KID_MATERIALS[kid].outline, 2.5)
    return sketch.put(FRUITS[FLAVOURS[kid]](), (0, -28), 0.23)


def _shadow() -> Drawing:
    fade = radial((0, 0), 66, (INK, 0.34), (INK, 0.34), (INK, 0.32), (INK, 0.24), (INK, 0))
    return Drawing().flat(ellipse(0, 0, 66), fade)


def _castors(turn: float) -> Sketch:
    sketch = Sketch()
    angles = (math.radians(turn + leg * _LEG_APART + 18) for leg in range(_LEGS))
    for angle in sorted(angles, key=math.sin):
        x, y = 48 * math.cos(angle), 10 + 24 * math.sin(angle)
        sketch.fill(ellipse(x, y + 3, 11), SLATE.body, SLATE.outline, 3)
        sketch.flat(ellipse(x, y + 4, 4), STEEL.light)
        leg = path(f"M0 -6Q{x * 0.7:.1f} {y * 0.6 - 12:.1f} {x:.1f} {y - 8:.1f}")
        for colour, width in ((STEEL.outline, 13), (STEEL.body, 7), (STEEL.light, 2)):
            sketch.stroke(leg, colour, width)
    sketch.fill(box(-9, -24, 18, 26, 7), STEEL.body, STEEL.outline, 3)
    return sketch


def _tin(material: Material, turn: float) -> Sketch:
    sides = polygon(
        [
            (-_RIM_ACROSS, _RIM_Y),
            (_RIM_ACROSS, _RIM_Y),
            (_FOOT_ACROSS, _FOOT_Y),
            (-_FOOT_ACROSS, _FOOT_Y),
        ]
    )
    front = (sides | ellipse(0, _FOOT_Y, _FOOT_ACROSS, _FOOT_DOWN)) - _RIM
    sketch = Sketch().flat(front, material.body)
    starts = (turn + _LEG_APART / 2 * index for index in range(-2, 6))
    flutes = union(_flute(start, start + _LEG_APART / 4) for start in starts)
    sketch.flat(flutes & front, material.light)
    dark = material.outline
    rounding = linear((-_RIM_ACROSS, 0), (_RIM_ACROSS, 0), (dark, 0.1), (dark, 0), (dark, 0.42))
    sketch.flat(front, rounding).stroke(front, material.outline, 3.5)
    near_rim = f"M{-_RIM_ACROSS} {_RIM_Y}A{_RIM_ACROSS} {_RIM_DOWN} 0 0 0 {_RIM_ACROSS} {_RIM_Y}"
    sketch.stroke(path(near_rim), material.outline, 13)
    sketch.stroke(path(near_rim), material.light, 7)
    sketch.stroke(path("M-56 -54Q-44 -50 -28 -49"), CREAM.light, 3)
    return sketch


def _flute(start: float, end: float) -> Shape:
    """A stripe down the tin, between two angles. Those at the back have no width."""
    first, last = (math.cos(math.radians(min(180, max(0, angle)))) for angle in (start, end))
    top, bottom = _RIM_ACROSS + 2, _FOOT_ACROSS - 4
    corners = (first * top, _RIM_Y), (last * top, _RIM_Y), (last * bottom, 0), (first * bottom, 0)
    return polygon(corners)
