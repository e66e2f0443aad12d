"""The marks of a dash, a skid, a catch and a dip in the custard."""

from tools.art.drawing import Drawing, linear, radial
from tools.art.kit.figures import arc, pen, puff, soft, sparkle, star
from tools.art.kit.sketch import GOLD, INK, SLATE, WHITE, Sketch
from tools.art.shapes import brush, ellipse, polar, polygon, union

_DIAL_STEPS = 4


def drawings() -> dict[str, Drawing]:
    dials: dict[str, Drawing] = {f"dash_dial_{n}": _dial(n) for n in range(_DIAL_STEPS)}
    return dials | {
        "dash_ready": _bolt(),
        "speed_lines": _speed_lines(),
        "skid": _skid(),
        "puff": _puff(),
        "catch_rays": _rays(),
        "catch_ring": _ring(),
        "ripple": _ripple(),
        "splash": _splash(),
    }


def _dial(filled: int) -> Sketch:
    sketch = Sketch()
    sketch.fill(ellipse(0, 0, 15), SLATE.shadow, SLATE.outline, 3)
    if filled:
        corners = (polar(30, 45 * step - 90) for step in range(2 * filled + 1))
        sketch.flat(polygon([(0, 0), *corners]) & ellipse(0, 0, 12), WHITE.light)
    return sketch


def _bolt() -> Sketch:
    shape = soft("M9 -24L-14 4H-2L-8 24L15 -6H3Z", 2)
    sketch = Sketch()
    sketch.stroke(shape, WHITE.light, 11)
    sketch.fill(shape, GOLD.body, INK, 4)
    return sketch


def _speed_lines() -> Drawing:
    """Behind a kid who goes to the right."""
    art = Drawing()
    for y, start, end in ((-66, -30, -170), (-24, -50, -230), (22, -50, -200), (64, -30, -160)):
        line = brush(f"M{start} {y}L{end} {y}", 15, 1, 0.1)
        for shape, colour, alpha in ((line.grown(2.5), INK, 0.45), (line, WHITE.light, 1)):
            fade = linear((start, 0), (end, 0), (colour, alpha), (colour, alpha), (colour, 0.1))
            art.flat(shape, fade)
    return art


def _skid() -> Drawing:
    return Drawing().flat(union(pen(f"M-12 {y}H12", 8) for y in (-26, 26)), INK, 0.3)


def _puff() -> Drawing:
    """A ring of dust round a stool. Grey, so that nobody takes it for cream."""
    places = (polar(76, angle) for angle in range(0, 360, 45))
    clouds = union(puff(x, y * 0.55, 12, 8, 10, 5) for x, y in places)
    art = Drawing().flat(clouds, "#b9aab4", 0.85)
    return art.flat(clouds & clouds.moved(-3, -6), "#eee6e8", 0.8)


def _rays() -> Drawing:
    light = GOLD.light
    glow = radial((0, 0), 190, WHITE.light, WHITE.light, light, (GOLD.body, 0.9))
    art = Drawing().flat(star(190, 104, 12), glow)
    art.stroke(star(190, 104, 12), GOLD.outline, 4, 0.8)
    return art


def _ring() -> Sketch:
    sketch = Sketch()
    for angle in range(0, 360, 60):
        sketch.fill(pen(arc(170, angle + 14, angle + 46), 9), WHITE.light, GOLD.shadow, 3)
        sketch.fill(sparkle(*polar(170, angle), 24), WHITE.light, GOLD.outline, 3)
    return sketch


def _ripple() -> Sketch:
    """It covers the line at which a sinking kid is cut off."""
    collar = puff(0, 12, 74, 18, 13, 14) - ellipse(0, -8, 72, 24)
    return Sketch().solid(collar, GOLD, 5, 3, 0)


def _splash() -> Sketch:
    """Round and uneven: with points, it would be taken for a crown."""
    sketch, spurts = Sketch(), [puff(0, 10, 62, 12, 14, 10)]
    for angle, far, fat in ((-165, 84, 13), (-128, 70, 17), (-84, 88, 15), (-30, 80, 18)):
        x, y = polar(far, angle)
        spurts += [
            pen(f"M{x / 3:.0f} 8Q{x / 2:.0f} {y:.0f} {x:.0f} {y:.0f}", 15),
            ellipse(x, y, fat),
        ]
    for angle, far, fat in ((-146, 122, 9), (-106, 126, 11), (-56, 118, 8), (-14, 124, 7)):
        sketch.small(ellipse(*polar(far, angle), fat), GOLD)
    return sketch.solid(union(spurts), GOLD, 6, 3.5, 0)
