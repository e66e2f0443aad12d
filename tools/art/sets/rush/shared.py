"""What all the short games use: the pie, the prize, the balloons, and the call's button."""

from tools.art.drawing import radial
from tools.art.kit import motifs
from tools.art.kit.figures import pen, sparkle, star
from tools.art.kit.material import Material
from tools.art.kit.sketch import (
    BLUE,
    CRUST,
    GOLD,
    INK,
    PINK,
    RED,
    SLATE,
    STEEL,
    TEAL,
    WHITE,
    Sketch,
)
from tools.art.shapes import box, ellipse, path, polygon, union

_BALLOONS = (BLUE, (4, -42), -8), (PINK, (38, -46), 12), (GOLD, (18, -72), 0)


def draw_all() -> None:
    for make in (pie, worn_cherry, finger):
        make().save(f"rush/shared/{make.__name__}")
    button(44).save("rush/shared/button_up")
    button(12).save("rush/shared/button_down")
    for count in range(1, len(_BALLOONS) + 1):
        balloons(count).save(f"rush/shared/balloons_{count}")
    Sketch().put(balloon(RED), (0, -12), 1.9).line("M0 40Q-10 50 2 62", INK, 4).save("icon/balloon")
    emblem().save("game/rush")


def pie() -> Sketch:
    """A cream pie in its tin, 170 wide, about its middle."""
    sketch = Sketch().solid(path("M-76 16H76L60 52Q0 60 -60 52Z"), STEEL, 5, 4.5, 3)
    for x in range(-48, 49, 24):
        sketch.line(f"M{x * 1.15} 28L{x} 50", STEEL.shadow, 4)
    sketch.put(motifs.dollop(), (0, 14), 1.05)
    crimp = union(ellipse(x, 20 - x * x / 900, 15, 11) for x in range(-72, 73, 24))
    return sketch.solid(crimp, CRUST, 4, 4.5, 2)


def worn_cherry() -> Sketch:
    """The prize, on a burst of gold."""
    sketch = Sketch().flat(
        ellipse(0, 0, 104), radial((0, 0), 104, "#fff8c8", ("#fff3a0", 0.7), ("#fff3a0", 0))
    )
    sketch.solid(star(88, 62, 12), GOLD, 5, 5, 0).put(motifs.cherry(), (-2, 14), 2)
    return sketch.flat(sparkle(66, -62, 20) | sparkle(-72, 40, 14), "#ffffff")


def button(height: float) -> Sketch:
    """A big red one, whose top is `height` above (0, 0)."""
    sketch = Sketch().flat(ellipse(4, 44, 112, 26), INK, 0.2)
    sketch.solid(ellipse(0, 34, 104, 28) | box(-104, 8, 208, 26), SLATE, 5, 5, 0)
    sketch.solid(ellipse(0, 8, 104, 28), STEEL, 4, 5, 0)
    sketch.solid(ellipse(0, 6, 76, 20) | box(-76, -height, 152, height + 6), RED, 10, 5, 0)
    sketch.solid(ellipse(0, -height, 76, 20), RED, 2, 5, 4)
    if height < 20:
        for side in (-1, 1):
            for ray in ("M92 -30L122 -48", "M72 -52L90 -82"):
                sketch.flat(pen(ray, 10).scaled(side, 1), RED.outline)
    return sketch


def finger() -> Sketch:
    return Sketch().put(motifs.pointing_hand(), (-4, 14), 1.25)


def balloon(material: Material) -> Sketch:
    sketch = Sketch().small(polygon([(0, 20), (6, 30), (-6, 30)]), material)
    return sketch.solid(path("M0 25C-30 10 -26 -25 0 -25C26 -25 30 10 0 25Z"), material, 4, 3.5, 3)


def balloons(count: int) -> Sketch:
    """Tied at (0, 0)."""
    sketch = Sketch()
    for _material, (x, y), _angle in _BALLOONS[:count]:
        sketch.flat(pen(f"M0 0Q{x / 4} {y / 2} {x} {y + 24}", 2.5), INK)
    for material, at, angle in reversed(_BALLOONS[:count]):
        sketch.put(balloon(material), at, 0.8, angle)
    return sketch


def emblem() -> Sketch:
    """A stopwatch whose face is a pie, at a run. About 280 across."""
    sketch = Sketch()
    for y, length in ((-50, 70), (4, 90), (58, 60)):
        sketch.small(pen(f"M{-70 - length} {y}H-60", 18), GOLD)
    sketch.small(box(6, -128, 28, 34, 4), STEEL).solid(box(-14, -146, 68, 28, 12), RED, 4, 5, 3)
    sketch.solid(ellipse(20, 8, 112), TEAL, 10, 6, 6).solid(ellipse(20, 8, 88), WHITE, 5, 5, 0)
    return sketch.put(pie(), (20, 26), 0.92, -10)
