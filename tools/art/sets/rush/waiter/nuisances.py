"""The wind and the gull. Both face right."""

from tools.art.kit.figures import pen, puff
from tools.art.kit.sketch import GOLD, INK, ORANGE, PINK, RED, SLATE, STEEL, WHITE, Sketch
from tools.art.shapes import brush, ellipse, path


def _cloud(swell: float) -> Sketch:
    return Sketch().solid(puff(0, 0, 104 * swell, 62 * swell, 38, 10), WHITE, 14, 6, 0)


def edge_cloud_puffed() -> Sketch:
    """Holding its breath."""
    sketch = _cloud(1.1)
    for x, brow in ((4, "M-20 -68Q2 -80 24 -66"), (64, "M46 -68Q68 -84 88 -70")):
        sketch.small(ellipse(x, -30, 22, 26), WHITE).eye(x + 7, -27, 10).line(
            brow, WHITE.outline, 9
        )
    for x in (-14, 92):
        sketch.solid(ellipse(x, 30, 36, 33), PINK, 6, 4, 4)
    return sketch.line("M28 32Q40 24 52 32", INK, 7)


def edge_cloud_blowing() -> Sketch:
    sketch = _cloud(1).line("M-14 -44L20 -28L-14 -14", INK, 9).line("M88 -46L56 -28L88 -16", INK, 9)
    sketch.flat(ellipse(6, 26, 30, 24), PINK.body, 0.8)
    sketch.small(ellipse(92, 22, 20, 24), PINK).flat(ellipse(95, 22, 9, 12), RED.outline)
    for breath in ("M120 8Q180 -6 230 -44", "M124 22H256", "M120 38Q180 50 230 86"):
        sketch.fill(brush(breath, 16), "#ffffff", WHITE.outline, 2.5)
    return sketch


def edge_breeze() -> Sketch:
    curl = brush("M-150 0H70C130 0 126 -62 84 -56C62 -52 62 -28 82 -26", 13)
    return Sketch().flat(curl | brush("M-90 26H110", 9), "#ffffff", 0.8)


def _gull(wing: str, is_crying: bool) -> Sketch:
    """It stands on (0, 0)."""
    sketch = Sketch()
    for x in (-8, 10):
        sketch.flat(pen(f"M{x} -20V-2h12", 6), ORANGE.shadow)
    body = ellipse(0, -42, 38, 28) | ellipse(22, -76, 24, 26) | path("M-20 -60L-62 -62L-30 -28Z")
    sketch.solid(body, WHITE, 6, 4, 0).small(path(wing), STEEL)
    if is_crying:
        sketch.small(path("M38 -74L66 -58L36 -62Z"), GOLD)
    sketch.small(path("M38 -82Q64 -86 74 -70L38 -68Z"), GOLD).eye(26, -82, 6)
    return sketch.line("M14 -96L36 -90", SLATE.outline, 5)


def edge_gull_sitting() -> Sketch:
    return _gull("M14 -50C0 -68 -30 -56 -52 -44C-30 -24 8 -24 14 -50Z", is_crying=False)


def edge_gull_flying() -> Sketch:
    return _gull("M6 -50C4 -90 -24 -118 -66 -122Q-56 -104 -50 -98Q-48 -60 -20 -42Z", is_crying=True)


POSES = edge_cloud_puffed, edge_cloud_blowing, edge_breeze, edge_gull_sitting, edge_gull_flying
