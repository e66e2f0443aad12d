"""What the waiters wear and carry."""

from game.modes.rush.games.waiter.stack import PIE_HEIGHT, PIE_WIDTH, STAND_HEIGHT
from game.modes.rush.skit import HINT_AREA
from tools.art.kit import motifs
from tools.art.kit.figures import pen, soft
from tools.art.kit.sketch import CREAM, CRUST, GOLD, INK, RED, SLATE, STEEL, WHITE, Sketch
from tools.art.sets.rush import shared
from tools.art.shapes import box, ellipse, path, union

_HALF = PIE_WIDTH / 2
_PALE_BLUE = "#d3ecff"


def _pie(cream: Sketch) -> Sketch:
    """In a fluted tin, which stands on (0, 0)."""
    tin = path(f"M{4 - _HALF} -19H{_HALF - 4}L{_HALF - 20} 0H{20 - _HALF}Z")
    sketch = Sketch().put(cream).solid(tin, STEEL, 3, 3.5, 0)
    for x in range(-36, 37, 18):
        sketch.flat(pen(f"M{x * 1.2} -14L{x} -4", 3), STEEL.shadow)
    crimp = union(ellipse(x * (_HALF - 9) / 4, -19, 9, 3.6) for x in range(-4, 5))
    return sketch.solid(crimp, CRUST, 1.5, 2.5, 0)


def _piping() -> Sketch:
    sketch = Sketch()
    for x in (-44, 44, -22, 22, 0):
        sketch.solid(ellipse(x, -28, 15, 13), CREAM, 3, 2.5, 0)
    return sketch


def edge_pie() -> Sketch:
    """With another on top of it."""
    return _pie(_piping())


def edge_top_pie() -> Sketch:
    cream = Sketch().put(motifs.whip(), (0, -38), 1.25).put(_piping())
    return _pie(motifs.sprinkle(cream, [(0, -50), (-44, -32), (22, -33), (-20, -33), (45, -31)]))


def edge_falling_pie() -> Sketch:
    rush = union(pen(f"M{x} {y}v-28", 5) for x, y in ((-52, -50), (-30, -60), (30, -60), (52, -50)))
    return Sketch().flat(rush, "#ffffff", 0.6).put(edge_top_pie())


def outline() -> Sketch:
    """Of a pie that is not there."""
    top = 4 - PIE_HEIGHT
    shape = soft(f"M{6 - _HALF} {top}H{_HALF - 6}L{_HALF - 22} -4H{22 - _HALF}Z", 3)
    gaps = union(box(x - 4, -60, 8, 80) for x in range(-44, 45, 22))
    return Sketch().flat(shape, "#ffffff", 0.25).flat(shape.stroked(4) - gaps, "#ffffff")


def worn_stand() -> Sketch:
    """A cake stand, whose tray is at (0, 0)."""
    foot = STAND_HEIGHT + 8
    stem = path(f"M-22 10H22Q-2 40 14 {foot - 20}L46 {foot}H-46L-14 {foot - 20}Q2 40 -22 10Z")
    sketch = Sketch().solid(stem, STEEL, 4, 4, 0)
    return sketch.solid(path("M-90 -3H90Q84 13 66 13H-66Q-84 13 -90 -3Z"), STEEL, 4, 4, 2)


def _sign(side: int, colour: str) -> Sketch:
    """It points the way that the stack will go."""
    board = soft("M-84 -54H40L96 0L40 54H-84Z", 6).scaled(side, 1)
    return Sketch().flat(board.grown(5), INK).flat(board, colour)


def worn_press() -> Sketch:
    sketch = _sign(1, GOLD.body).put(shared.button(12), (-12, 22), 0.5)
    return sketch.put(shared.finger(), (-14, 10), 0.46)


def worn_let_go() -> Sketch:
    """The hand is open, and well clear of the button."""
    sketch = _sign(-1, _PALE_BLUE).put(shared.button(44), (-24, 16), 0.46)
    return sketch.put(_open_hand(), (50, -18), 0.74, 22)


def _open_hand() -> Sketch:
    tips = (-36, -14), (-22, -40), (-4, -48), (14, -44), (30, -32)
    glove = union([ellipse(0, 4, 23, 21), *(pen(f"M{x / 3} 0L{x} {y}", 15) for x, y in tips)])
    return Sketch().solid(glove, WHITE, 4, 6, 0).small(box(-20, 20, 40, 13, 6), RED)


def worn_tin() -> Sketch:
    """Upside down over the eyes of a kid of size 1."""
    tin = Sketch()
    for x, y in ((-170, 22), (170, 16), (-104, 34), (104, 40), (-36, 26), (36, 30)):
        tin.solid(ellipse(x, y, 46, 40), CREAM, 10, 7, 0)
    tin.solid(soft("M-150 -140H150L205 0H-205Z", 10), STEEL, 18, 10, 10)
    for x in range(-120, 121, 48):
        tin.line(f"M{x} -120L{x * 1.35} -26", STEEL.shadow, 11)
    tin.solid(union(ellipse(x, 0, 36, 17) for x in range(-196, 197, 56)), CRUST, 7, 8, 0)
    return Sketch().put(tin, angle=-10)


def worn_bow_tie() -> Sketch:
    """For a kid of size 1."""
    sketch = Sketch()
    for side in (-1, 1):
        sketch.solid(soft("M0 0L72 -30Q84 0 72 30Z", 9).scaled(side, 1), SLATE, 9, 8, 0)
        sketch.flat(ellipse(side * 58, -10, 7) | ellipse(side * 44, 8, 6), "#ffffff")
    return sketch.solid(box(-18, -21, 36, 42, 13), RED, 6, 7, 0)


def hint_sky() -> Sketch:
    """Deep enough for white things to show."""
    area = HINT_AREA.inflate(-8, -8)
    return Sketch().flat(box(area.left, area.top, area.width, area.height, 26), "#4a9fea")


def icon() -> Sketch:
    stack = Sketch().put(edge_pie()).put(edge_pie(), (6, -PIE_HEIGHT), 1, 8)
    stack.put(edge_top_pie(), (22, -2 * PIE_HEIGHT), 1, 18)
    return Sketch().put(stack, (-10, 52), 0.78)


PROPS = (
    *(edge_pie, edge_top_pie, edge_falling_pie, outline, worn_stand),
    *(worn_press, worn_let_go, worn_tin, worn_bow_tie, hint_sky),
)
