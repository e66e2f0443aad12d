"""A face in motion: it blinks, glances about and glides from one expression to the next."""

import random
from typing import NamedTuple

from pygame import Vector2

from game.props.kid.characters import Character
from game.props.kid.expressions import (
    EXPRESSIONS,
    EYES_UNDER_CREAM,
    MIRRORED,
    MOUTHS_UNDER_CREAM,
    OPEN_EYES,
    Expression,
    Feeling,
)
from game.props.kid.pose import Prop

_BLINK = 0.11  # seconds
_SWAP_BLINK = 0.05
_MOUTHS_A_SECOND = 8
_GAZE_STEPS = 10


class Features(NamedTuple):
    """All that a head is put together from. It is put together again only when this changes."""

    eyes: tuple[str, str]
    mouth: str
    brows: tuple[int, int]  # how far each is lifted
    slant: int
    iris: float
    squint: float
    gaze: tuple[float, float] = (0, 0)
    turn: tuple[int, int] = (0, 0)  # how far the features slide as the head follows the eyes
    pop: float = 1  # the size of eyes that are coming through cream; 0 while they are buried
    green: float = 0
    creamy: bool = False
    tilt: int = 0  # degrees
    worn: tuple[Prop, ...] = ()


class Face:
    def __init__(
        self, character: Character, luck: random.Random, expression: Expression | None = None
    ) -> None:
        self.character, self._luck = character, luck
        self.expression = expression or EXPRESSIONS[Feeling.HAPPY]
        self.age = 0.0  # of the expression
        self._brows = self._wanted_brows()
        self._slant = self.expression.slant
        self._gaze, self._turn, self._glance = Vector2(), Vector2(), Vector2()
        self._attentive = False
        self._blinking = 0.0
        self._until_blink = luck.uniform(1, 4)
        self._until_glance = luck.uniform(1, 3)

    @property
    def turn(self) -> tuple[int, int]:
        return 2 * round(self._turn.x * 6), 2 * round(self._turn.y * 3)

    @property
    def beat(self) -> float:
        """How far, from 0 to 1, through one bounce of a laugh or a chew."""
        frames = 3 if len(self.expression.mouths) == 3 else 2
        return self.age * _MOUTHS_A_SECOND / frames % 1

    @property
    def side(self) -> int:
        """To which the head leans."""
        if self.expression.mouths:
            return self.expression.tilt
        return 0 if self._attentive else self.character.tilt

    def show(self, expression: Expression) -> bool:
        """Returns whether that is a change."""
        before = self.expression
        if expression == before:
            return False
        if expression.eyes != before.eyes:
            self._blinking = _SWAP_BLINK
        self.expression, self.age = expression, 0
        self._until_blink = max(self._until_blink, 1)  # a new face is given time to be read
        return True

    def update(self, dt: float, gaze: Vector2 | None) -> None:
        """With no `gaze` the eyes wander."""
        self.age += dt
        self._attentive = gaze is not None or bool(self._glance)
        self._blinking -= dt
        self._until_blink -= dt
        self._until_glance -= dt * self.character.tempo
        if self._until_blink < 0:
            self._blinking = _BLINK
            self._until_blink = self._luck.choice((0.3, 2.2, 2.9, 3.6, 4.4, 5.1))
        if self._until_glance < 0:
            self._look_elsewhere()
        self._gaze = self._gaze.lerp(self._glance if gaze is None else gaze, min(1, 24 * dt))
        self._turn = self._turn.lerp(self._gaze, min(1, 10 * dt))
        glide = min(1, 16 * dt)
        self._brows = self._brows.lerp(self._wanted_brows(), glide)
        self._slant += (self.expression.slant - self._slant) * glide

    def features(self, creamy: bool = False) -> Features:
        expression = self.expression
        left, right = expression.eyes, expression.other_eye or expression.eyes
        mouths = expression.mouths or (self.character.smile,)
        gaze = round(self._gaze * _GAZE_STEPS) / _GAZE_STEPS
        left, right = self._blinked(left), self._blinked(right)
        mouth = mouths[int(self.age * _MOUTHS_A_SECOND) % len(mouths)]
        if creamy:
            left, right = (EYES_UNDER_CREAM.get(eye, eye) for eye in (left, right))
            mouth = MOUTHS_UNDER_CREAM.get(mouth.removeprefix(MIRRORED), mouth)
        return Features(
            (left, right),
            mouth,
            (2 * round(self._brows.x / 2), 2 * round(self._brows.y / 2)),
            4 * round(self._slant / 4),
            expression.iris,
            expression.squint,
            (gaze.x, gaze.y),
            self.turn,
            creamy=creamy,
        )

    def _blinked(self, eye: str) -> str:
        """Wide eyes stare: a blink would spoil the surprise."""
        return "closed" if self._blinking > 0 and eye in OPEN_EYES and eye != "wide" else eye

    def _wanted_brows(self) -> Vector2:
        expression = self.expression
        cock = expression.cock if expression.mouths else self.character.cheek
        return Vector2(expression.lift - cock / 2, expression.lift + cock / 2)

    def _look_elsewhere(self) -> None:
        luck = self._luck
        if self._glance:
            self._glance, self._until_glance = Vector2(), luck.uniform(1.5, 4)
        else:
            self._glance = Vector2(luck.choice((-0.8, 0.8)), luck.uniform(-0.4, 0.4))
            self._until_glance = luck.uniform(0.7, 1.4)
