"""What is thrown, and the treats that change it. Each is centred."""

from collections.abc import Callable

from tools.art.drawing import Drawing, linear, radial
from tools.art.kit import toppings, whip
from tools.art.kit.figures import arc, pen, soft, star
from tools.art.kit.material import Material
from tools.art.kit.sketch import BLUE, GOLD, INK, RED, STEEL, WHITE, Sketch
from tools.art.sets.fight import treats
from tools.art.shapes import brush, ellipse, path, union

_JELLY = Material("#d4ff8a", "#62d84a", "#2fa844", "#155c2e")


def drawings() -> dict[str, Drawing]:
    return {
        "pie": pie(),
        "pie_plain": _plain(),
        "pie_giant": Drawing().put(_giant(), size=0.86),
        "pie_bouncy": _jelly(),
        "lid": lid(),
        "treat_fan": fan(_plain),
        "treat_giant": _giant_treat(),
        "treat_bouncy": _jelly_on_a_spring(),
        "treat_lid": _lid_treat(),
        "treat_glow": _glow(),
        "drop_mark": _drop_mark(),
    }


def pie() -> Drawing:
    large = Drawing().put(whip.dollop()).put(toppings.cherry(), (3, -172), 0.95)
    return Drawing().put(large, (0, 32), 0.42)


def fan(thrown: Callable[[], Drawing] = pie) -> Sketch:
    sketch = Sketch()
    for angle, at in ((-24, (-41, 0)), (24, (41, 0)), (0, (0, -30))):
        trail = f"M{at[0] * 0.12} 54L{at[0] * 0.74} {at[1] + 22}"
        sketch.fill(brush(trail, 11, 0.3, 1.2), RED.body, RED.outline, 2.5)
        sketch.put(thrown(), at, 0.56, angle)
    return sketch


def lid() -> Sketch:
    sketch = Sketch().solid(ellipse(0, 0, 46), STEEL, 4, 4, 0)
    sketch.solid(ellipse(0, 0, 37), STEEL, 7, 2.5, 0)
    for start, end in ((196, 236), (246, 258), (20, 56)):
        sketch.flat(pen(arc(27, start, end), 7), WHITE.light, 0.9)
    sketch.flat(ellipse(3, 5, 14), STEEL.outline, 0.3)
    return sketch.solid(ellipse(0, 0, 13), RED, 3, 3.5, 2)


def _plain() -> Drawing:
    """In a fight a cherry is a treat, so an ordinary pie has none."""
    return Drawing().put(whip.dollop(), (0, 32), 0.44)


def _giant() -> Sketch:
    """Wider than a plain pie, and with more on top, so that size is not its only sign."""
    sketch = Sketch().put(whip.dollop(), (0, 76))
    for x, y in ((-66, 28), (66, 28), (-24, 38), (24, 38)):
        sketch.put(whip.rosette(23, whip.PINK), (x, y))
    sketch.put(toppings.chocolate(), (44, -58), 0.6, 18)
    return sketch.put(toppings.strawberry(), (0, -92), 0.85)


def _giant_treat() -> Sketch:
    sketch = Sketch().put(_giant(), (0, 4), 0.5)
    for angle in (-135, -45):
        outwards = soft("M44 -4H56V-12L71 0L56 12V4H44Z", 2).turned(angle)
        sketch.small(outwards, BLUE)
    return sketch


def _jelly() -> Sketch:
    mould = path("M-38 28C-42 0 -34 -6 -28 -8C-30 -30 -18 -36 0 -36S30 -30 28 -8C34 -6 42 0 38 28Z")
    sketch = Sketch().solid(mould, _JELLY, 7, 3.5, 0)
    for flute in ("M-9 -28Q-13 -18 -11 -8", "M9 -28Q13 -18 11 -8", "M-28 -8Q0 2 28 -8"):
        sketch.line(flute, _JELLY.shadow, 4)
    for x in (-20, 0, 20):
        sketch.line(f"M{x} 2Q{x * 1.25} 14 {x * 1.15} 28", _JELLY.shadow, 4)
    for glint in ("M-21 -13Q-22 -24 -16 -28", "M-31 18Q-33 6 -28 1", "M-11 16V6"):
        sketch.line(glint, WHITE.light, 5)
    crust = union(ellipse(x, 33 - x * x / 330, 9, 6.5) for x in range(-36, 37, 12))
    sketch.shaded(crust, toppings.PASTRY, toppings.PASTRY_SHADE, toppings.PASTRY_LINE, 3, 3)
    return sketch.put(whip.swirl(1, 8), (0, -36), 0.28)


def _jelly_on_a_spring() -> Sketch:
    sketch = treats.spring().put(_jelly(), (0, -15), 0.88, 6)
    for side in (-1, 1):
        sketch.flat(brush(f"M{side * 40} -40q{side * 12} 12 {side * 10} 30", 6), _JELLY.outline)
    return sketch


def _lid_treat() -> Sketch:
    """Seen from the side, where it is plainly a lid and not a button."""
    side = Sketch().solid(pen("M-13 -20V-32Q0 -40 13 -32V-20", 10), RED, 3, 3.5, 0)
    dome = path("M-46 10C-44 -34 44 -34 46 10Q0 28 -46 10Z")
    side.solid(ellipse(0, 12, 55, 17), STEEL, 4, 4, 0).solid(dome, STEEL, 8, 3.5, 0)
    side.flat(brush("M-33 4Q-28 -12 -8 -15", 8), WHITE.light)
    sketch = Sketch().put(side, (0, 6), 1, -22)
    return sketch.small(star(17, 5, 4).grown(1).moved(36, -34), WHITE)


def _glow() -> Drawing:
    rays = union(path("M0 0L82 -15Q86 0 82 15Z").turned(angle) for angle in range(0, 360, 40))
    light = GOLD.light
    art = Drawing().flat(rays, radial((0, 0), 86, light, light, (light, 0.85), (GOLD.body, 0.1)))
    return art.flat(ellipse(0, 0, 66), radial((0, 0), 66, "#ffffff", (light, 0.9), (light, 0)))


def _drop_mark() -> Sketch:
    sketch = Sketch().flat(ellipse(0, 0, 52), linear((0, -52), (0, 52), (INK, 0.3), (INK, 0.18)))
    for angle in range(0, 360, 45):
        sketch.fill(pen(arc(52, angle, angle + 24), 8), GOLD.light, GOLD.outline, 2.5)
    return sketch.small(star(27, 13).grown(3).moved(0, 2), GOLD)
