"""What goes about with a stool. Each function takes a canvas around the stool's foot."""

from pygame import Vector2

from game.graphics.canvas import Canvas
from game.graphics.palette import INK
from game.kit import balloons
from game.modes.fight.drawing.screen import FLIGHT
from game.modes.fight.play.state import DASH_TICKS
from game.ui.layout import spread

_SHIELD = Vector2(66, -74)
_LID_ROW_Y, _LID_SIZE, _LIDS_APART = -36, 0.5, 48
_LID_ROW_WIDTH, _LID_EDGE = 220, 28
_KNOT, _BALLOON_LEAN = Vector2(66, -56), 30
_BALLOON_SIZE = 1.25
_DASH_SIGN = Vector2(84, 12)
_DASH_STEPS = 4
_STARS = Vector2(0, -84)  # from the face
_TURN_STEP = 15  # degrees: the processor makes a picture for each angle


def draw_shield(canvas: Canvas, side: int) -> None:
    canvas.sprite("fight/lid", (side * _SHIELD.x, _SHIELD.y))


def draw_lids(canvas: Canvas, lids: int) -> None:
    """Side by side across the tin, to be counted. A dark edge parts them from it and the floor."""
    places = spread((0, _LID_ROW_Y), lids, min(_LIDS_APART, _LID_ROW_WIDTH / max(1, lids)))
    for at in places:
        canvas.disc(INK, at, _LID_EDGE)
    for at in places:
        canvas.sprite("fight/lid", at, _LID_SIZE)


def draw_balloons(canvas: Canvas, count: int, side: int) -> None:
    knot = side * _KNOT.x, _KNOT.y
    balloons.draw_balloons(canvas, count, knot, _BALLOON_SIZE, side, _BALLOON_LEAN)


def draw_dash_sign(canvas: Canvas, ticks_left: int) -> None:
    """A small dial fills, and then turns into a bolt."""
    if ticks_left:
        filled = _DASH_STEPS * (DASH_TICKS - ticks_left) // DASH_TICKS
        canvas.sprite(f"fight/dash_dial_{filled}", _DASH_SIGN)
    else:
        canvas.sprite("fight/dash_ready", _DASH_SIGN)


def draw_speed_lines(canvas: Canvas, heading: Vector2) -> None:
    angle = _TURN_STEP * round(heading.as_polar()[1] / _TURN_STEP)
    canvas.sprite("fight/speed_lines", FLIGHT * 0.75, angle=angle)


def draw_stars(canvas: Canvas, face: Vector2, time: float) -> None:
    for star in range(3):
        way = Vector2(62, 0).rotate(260 * time + 120 * star)
        canvas.sprite("kids/gags/star", face + _STARS + (way.x, way.y / 3), 0.5)
