"""Where the robot's hands are, and how it is drawn."""

from collections.abc import Sequence

from pygame import Vector2

from game.graphics.canvas import WIDTH, Canvas
from game.kit.flight import Flier
from game.modes.rush.games.duck.rules import RUN_UP
from game.props.comfort import Comfort

HEAD_Y = 236
RAISED_Y = 310  # of a hand that waits at an end
PIE_PITCH = 52  # in a stack

_REACH_BEYOND, _FARTHEST = 540, 860  # from the last player, and from the middle
_SHOULDER, _WRIST = Vector2(0, 134), Vector2(-44, -84)  # from the head, and from a hand
_LINKS = 20
_ELBOW_LIFT = 130
_GATHERING_SPEED = 1.4  # a power
_FIRST_PIE, _PIE_ANGLE = 58, 90  # ahead of the hand, and on its side
_PIE = Flier("rush/shared/pie", 0, size=1, sponge_size=0.7)


def hand_at(place: float, length: int, row: Sequence[float], height: float) -> Vector2:
    """In a sweep to the right: it swoops down, skims the row at `height`, and climbs again."""
    if place > length / 2:
        mirrored = hand_at(length - place, length, row, height)
        return Vector2(WIDTH - mirrored.x, mirrored.y)
    if place > RUN_UP:
        return Vector2(
            row[0] + (row[-1] - row[0]) * (place - RUN_UP) / (length - 2 * RUN_UP), height
        )
    outside = max(row[0] - _REACH_BEYOND, WIDTH / 2 - _FARTHEST)
    corner = Vector2(outside, height)
    way = (max(0, place) / RUN_UP) ** _GATHERING_SPEED
    return _curve(Vector2(outside, RAISED_Y), corner, Vector2(row[0], height), way)


def draw_arm(canvas: Canvas, head: Vector2, hand: Vector2, facing: int) -> None:
    """A hose of round links, so that nothing has to be turned."""
    shoulder, wrist = head + _SHOULDER, hand + Vector2(facing * _WRIST.x, _WRIST.y)
    elbow = Vector2(wrist.x, min(shoulder.y, wrist.y) - _ELBOW_LIFT).lerp(shoulder, 0.15)
    links = (_curve(shoulder, elbow, wrist, link / _LINKS) for link in range(_LINKS + 1))
    canvas.sprites(("rush/duck/edge_link", at.x, at.y) for at in links)


def draw_hand(canvas: Canvas, at: Vector2, facing: int) -> None:
    canvas.sprite("rush/duck/edge_glove", at, stretch=(facing, 1))


def draw_pies(canvas: Canvas, hand: Vector2, facing: int, count: int, comfort: Comfort) -> None:
    sprite, size = _PIE.look(comfort)
    for pie in range(count):
        ahead = Vector2(facing * (_FIRST_PIE + PIE_PITCH * pie), 0)
        canvas.sprite(sprite, hand + ahead, size, angle=facing * _PIE_ANGLE)


def draw_head(canvas: Canvas, at: Vector2, face: str, glance: float) -> None:
    canvas.sprite("rush/duck/edge_robot", at)
    canvas.sprite(f"rush/duck/face_{face}", at + Vector2(glance, 0))


def _curve(start: Vector2, pull: Vector2, end: Vector2, way: float) -> Vector2:
    return start.lerp(pull, way).lerp(pull.lerp(end, way), way)
