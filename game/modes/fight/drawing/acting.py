"""What a kid on a stool does with their hands, body and face."""

import math

from pygame import Vector2
from pygame.math import clamp

from game.graphics.motion import wave
from game.modes.fight.play.geometry import DEGREE
from game.modes.fight.play.hits import CATCHER_SAFE_TICKS
from game.modes.fight.play.moves import DASH, angle_of
from game.modes.fight.play.state import SAFE_TICKS, STILL_TICKS, Driver, Pitcher
from game.modes.fight.play.stools import STEERED_SPEED, is_steered
from game.modes.fight.play.wind_up import FULL_WIND_UP
from game.props.kid import Feeling
from game.props.kid.pose import HANGING, HandPose, Pose

FLINCH_SECONDS = 0.45
CATCH_SECONDS = 0.3

_THROW_SECONDS = 0.2
_SKID_SPEED = STEERED_SPEED * 0.4
_LEAN, _DASH_BEND, _TILT = 46, 16, 6
_MOST_SWAY = 70  # any further, and the body would leave the tin

_CARRYING = HandPose(215, 215, "flat", 70, kept=True)
_EMPTY = HandPose(255, 190, "open", 40, kept=True)
_REACHING = HandPose(270, 60, "open", 20, kept=True)
_POINTING = HandPose(235, 170, "point", 80, kept=True)
_WOUND_UP = HandPose(290, -40, "flat", 70, kept=True)
_FOLLOWING_THROUGH = HandPose(-130, 190, "open", -80)
_SHIELDING = HandPose(120, -20, "flat", -20)
_HELD_HIGH = HandPose(255, -290, "open", -30)


class Acting:
    def __init__(self, pitcher: Pitcher, driver: Driver, is_person: bool) -> None:
        self.pitcher, self.driver = pitcher, driver
        self.side = 1  # of the throwing hand
        self.heading = Vector2(1, 0)  # of the aim
        self.velocity = Vector2()
        self.dodge = Vector2()  # a sway and a duck, to keep a neighbour's face in sight
        self.is_resting = self.is_cheering = False
        self.time = 0.0
        self.threw_at = self.flinched_at = self.caught_at = -math.inf
        self._was_hit = pitcher.safe > CATCHER_SAFE_TICKS
        self._is_person = is_person

    def show(self, pitcher: Pitcher, driver: Driver) -> None:
        self.pitcher, self.driver = pitcher, driver
        just_hit = pitcher.safe > SAFE_TICKS - STILL_TICKS
        self._was_hit = just_hit or (self._was_hit and bool(pitcher.safe) and not driver.gone)

    def update(self, dt: float) -> None:
        self.time += dt
        if self.pitcher.aiming and abs(self.heading.x) > 0.1:
            self.side = -1 if self.heading.x > 0 else 1

    @property
    def is_dizzy(self) -> bool:
        """A catch and a fall make a kid safe too, but not dizzy."""
        return self._was_hit and not self.is_resting

    @property
    def is_dashing(self) -> bool:
        """From the press on, though the rules start it only at the next tick."""
        return not self.is_resting and (self.driver.is_dashing or self.pitcher.next_action == DASH)

    @property
    def is_skidding(self) -> bool:
        """Braking, or turning back."""
        if not (is_steered(self.driver) and self.driver.is_on_floor):
            return False
        speed, push = self.velocity.length(), self._push
        return speed > _SKID_SPEED and (not push or self.velocity.dot(push) < -speed / 2)

    @property
    def is_showing_catch(self) -> bool:
        return self.time - self.caught_at < CATCH_SECONDS and self.caught_at >= self.threw_at

    @property
    def has_pie(self) -> bool:
        """Exactly while it could be thrown, so that empty hands always mean a chance to catch."""
        busy = self._is_throwing or self.is_cheering or self.driver.gone
        return not (self.pitcher.reload or busy)

    @property
    def feeling(self) -> Feeling:
        if self.is_cheering:
            return Feeling.TRIUMPH
        if self.driver.out and (self.is_resting or not self.driver.gone):
            return Feeling.GOOD_LOSER
        if self._is_in_trouble:
            return Feeling.DREAD
        return Feeling.DETERMINED if self.pitcher.aiming or self.is_dashing else Feeling.HAPPY

    @property
    def throwing_hand(self) -> HandPose:
        pitcher = self.pitcher
        if self._is_throwing:
            return _FOLLOWING_THROUGH
        if pitcher.reload:
            return self._empty_hand
        if not pitcher.aiming:
            return _CARRYING
        slack = 1 - self._wound
        rising = HandPose(_WOUND_UP.x - 45 * slack, _WOUND_UP.y + 150 * slack, "flat", 70)
        return rising if slack else _WOUND_UP

    def pose(self) -> Pose:
        if self.is_cheering:
            hand = HandPose(260, -170 + 50 * wave(self.time, 0.4), "fist", 10)
            return Pose(left=hand, right=hand, lift=10 + 20 * wave(self.time, 0.4))
        if self.is_showing_catch:
            return Pose(left=_HELD_HIGH, right=_HELD_HIGH, lift=20)
        hand = self.throwing_hand
        other = self._empty_hand if self.pitcher.reload else HANGING
        sway, lift, bend = self._lean()
        if self._is_throwing:
            other, sway, lift = HANGING, -50 * self.side, 14
        elif self.pitcher.aiming and not self.pitcher.reload:
            other, sway = _POINTING, 34 * self.side * self._wound
        elif self._is_in_trouble or (self.driver.reeling and not self.is_resting):
            other = HandPose(240, 20 + 50 * wave(self.time, 0.3), "open", 30)
            hand = hand if self.has_pie else other
        elif self.time - self.flinched_at < FLINCH_SECONDS and not self.is_dashing:
            other, lift = _SHIELDING, -60
        left, right = (hand, other) if self.side < 0 else (other, hand)
        return Pose(
            left=left,
            right=right,
            sway=clamp(sway + self.dodge.x, -_MOST_SWAY, _MOST_SWAY),
            lift=lift - self.dodge.y,
            bend=bend,
            tilt=_TILT * round(self._push.x) * self._is_person,  # each tilt paints the head anew
        )

    def _lean(self) -> tuple[float, float, float]:
        """A sway, a lift and a bend: into a push, or left behind by a stool that rolls freely."""
        if self.is_dashing:
            return 0, -34, _DASH_BEND * self.heading.x
        if is_steered(self.driver):
            return _LEAN * self._push.x, -_LEAN / 2 * self._push.y, 0
        return clamp(-self.velocity.x / 16, -30, 30), 0, 0

    @property
    def _push(self) -> Vector2:
        """Where the stick is rolling the stool. In a wind-up it only aims."""
        steer, winding = self.driver.steer, self.pitcher.aiming and not self.pitcher.reload
        if not steer or winding or self.is_resting or self.driver.out:
            return Vector2()
        return Vector2(1, 0).rotate(angle_of(steer) / DEGREE)

    @property
    def _empty_hand(self) -> HandPose:
        if self.driver.out:
            return HANGING
        return _REACHING if self.is_dashing else _EMPTY

    @property
    def _wound(self) -> float:
        return min(1, self.pitcher.wind_up / FULL_WIND_UP)

    @property
    def _is_throwing(self) -> bool:
        return self.time - self.threw_at < _THROW_SECONDS and self.threw_at > self.caught_at

    @property
    def _is_in_trouble(self) -> bool:
        return bool(self.driver.wet or self.driver.gone or self.driver.air) and not self.is_resting
