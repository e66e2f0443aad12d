"""Arms: a sleeve that swings behind the body, and a forearm that stretches to reach the hand."""

from bisect import bisect
from functools import cache

import pygame
from pygame import FRect, Vector2

from game.graphics.canvas import Canvas, scaled
from game.graphics.collage import Sketch
from game.props.kid.characters import Tones
from game.props.kid.figure import Figure
from game.props.kid.pose import HANGING, HandPose

UPPER_ARM = 118
ARM_RADIUS = 27
HANGING_SWING = 32  # degrees out from straight down
_OUTLINE = 5.5
_TAPER = 4
_LENGTHS = 45, 70, 110, 170, 260, 400  # of the forearms that are drawn; the rest is stretching
_MOST_SHORTENED = 0.8
_ON_THE_TABLE, _ON_THE_FACE = 280, 110  # a hand as low as this; and as far in
_HURRY = 70
_ARRIVED = 12
_ROOM = FRect(60, -130, 380, 550)  # for a kept pose, on its own side of the face
_HELD_FRUIT, _FRUIT_ZOOM = Vector2(14, -84), 1.4


class Arm:
    """It moves as the arm on the right of the screen does, and is mirrored by `side`."""

    def __init__(self, figure: Figure, side: int, hand: HandPose = HANGING) -> None:
        self._figure, self._side = figure, side
        self._shoulder = Vector2(figure.age.shoulder)
        self._hand = hand
        self._at = self._goal
        self._angle = hand.angle

    @property
    def hanging(self) -> bool:
        return self._hand is HANGING and self._at.y > self._goal.y - 12

    @property
    def _goal(self) -> Vector2:
        """Poses are a kid's: on someone older, the eyes and the table are elsewhere."""
        hand, figure = self._hand, self._figure
        if hand.y >= _ON_THE_TABLE:
            return Vector2(hand.x, hand.y + figure.age.taller)
        if abs(hand.x) < _ON_THE_FACE:
            return Vector2(figure.proportions.fitted(hand.x, hand.y))
        return Vector2(hand.x, hand.y)

    @property
    def _hurrying(self) -> bool:
        """Too fast to be seen clearly, so it makes do with fewer turned pictures."""
        return self._at.distance_to(self._goal) > _HURRY

    def update(self, dt: float, hand: HandPose) -> None:
        self._hand = hand
        self._at = self._at.lerp(self._goal, min(1, 18 * dt))
        self._angle += (hand.angle - self._angle) * min(1, 22 * dt)

    def carried(self, bend: float) -> Vector2:
        """How far the shoulder is from its place when the body turns about the face."""
        shoulder = self._sided(self._shoulder)
        return shoulder.rotate(bend) - shoulder

    def draw_sleeve(self, canvas: Canvas, face: Vector2, size: float, zoom: float) -> None:
        swing = self._swing()
        at = face + self._sided(self._shoulder) * size * zoom
        stretch = (self._side * zoom, zoom)
        canvas.sprite(self._figure["sleeve"], at, size, stretch=stretch, angle=-self._side * swing)

    def draw_hand(self, canvas: Canvas, face: Vector2, size: float, zoom: float) -> None:
        hand = self._hand
        if hand.kept and zoom == 1 and self._at.distance_to(self._goal) < _ARRIVED:
            arrived = Arm(self._figure, self._side, hand)
            picture = canvas.composite(
                ("arm", self._figure, self._side, hand, size),
                scaled(_ROOM.move(min(0, self._side) * (_ROOM.right + _ROOM.left), 0), size),
                lambda sheet: arrived._draw_limb(sheet, Vector2(), size, 1),
            )
            canvas.stamp(picture, face)
        elif not self.hanging:
            self._draw_limb(canvas, face, size, zoom)

    def _draw_limb(self, canvas: Canvas, face: Vector2, size: float, zoom: float) -> None:
        hand, scale = self._hand, size * zoom
        self._draw_forearm(canvas, face, size, zoom)
        at = face + self._sided(self._at) * scale
        angle = self._side * 10 * round((hand.angle if self._hurrying else self._angle) / 10)
        stretch = (self._side * zoom, zoom)
        if hand.holds:
            self._draw_held(canvas, at, size, zoom)
        canvas.sprite(self._figure[f"hand_{hand.shape}"], at, size, stretch=stretch, angle=angle)

    def _draw_held(self, canvas: Canvas, at: Vector2, size: float, zoom: float) -> None:
        """At the angle that the hand is turning to: a big prop is slow to turn by steps."""
        name, angle = self._hand.holds, self._side * self._hand.angle
        if name.startswith("fruit/"):  # drawn about its middle, where a tool has its handle
            at, zoom = at + _HELD_FRUIT.rotate(angle) * size * zoom, zoom * _FRUIT_ZOOM
        canvas.sprite(name, at, size, stretch=(self._side * zoom, zoom), angle=angle)

    def _sided(self, point: Vector2) -> Vector2:
        return Vector2(self._side * point.x, point.y)

    def _swing(self) -> int:
        """The elbow comes up only for a hand that is both high and wide."""
        wide = pygame.math.clamp((self._at.x - 110) / 120, 0, 1)
        high = pygame.math.clamp((290 - self._at.y) / 290, 0, 1)
        step = 18 if self._hurrying else 6
        return HANGING_SWING + step * round(72 * wide * high / step)

    def _draw_forearm(self, canvas: Canvas, face: Vector2, size: float, zoom: float) -> None:
        scale, down = size * zoom, Vector2(0, 1).rotate(-self._swing())
        inner, elbow, wrist = (
            face + self._sided(point) * scale
            for point in (
                self._shoulder + down * (UPPER_ARM - 12),
                self._shoulder + down * UPPER_ARM,
                self._at + Vector2(0, 20).rotate(self._angle),
            )
        )
        skin, (length, angle) = self._figure.character.skin, (wrist - elbow).as_polar()
        drawn = _LENGTHS[bisect(_LENGTHS, length / scale * _MOST_SHORTENED, hi=len(_LENGTHS) - 1)]
        lit_side = 1 if -45 < angle < 135 else -1  # the light is at the top left
        stretch = round(length / size / drawn * 20) / 20, lit_side * zoom
        canvas.sprite(_forearm(skin, drawn), elbow, size, stretch=stretch, angle=round(angle))
        canvas.disc(skin.middle, inner, (ARM_RADIUS - _OUTLINE / 2 - 2) * scale)  # hides the joint


def forearms(figure: Figure) -> list[str]:
    return [_forearm(figure.character.skin, length) for length in _LENGTHS]


@cache
def _forearm(skin: Tones, length: int) -> Sketch:
    """To the right, from the elbow at (0, 0). Its end is square, because a hand covers it."""

    def bone(colour: str, wide: float, y: float = 0) -> str:
        narrow = wide - _TAPER
        return (
            f'<path fill="{colour}" d="M0 {y + wide} A{wide} {wide} 0 0 1 0 {y - wide} '
            f'L{length} {y - narrow} V{y + narrow} Z"/>'
        )

    inside, reach = ARM_RADIUS - _OUTLINE / 2, ARM_RADIUS + _OUTLINE
    bones = bone(skin.line, inside + _OUTLINE), bone(skin.middle, inside)
    elements = "".join((*bones, bone(skin.light, inside / 2, y=-6)))
    bounds = FRect(-reach, -reach, length + reach, 2 * reach)
    return Sketch(f"forearm {skin.middle} {length}", bounds, elements)
