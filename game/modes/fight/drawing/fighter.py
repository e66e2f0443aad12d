"""One kid on a stool: how they roll, wind up, throw, flinch and take a pie."""

import math

from pygame import FRect, Vector2
from pygame.math import clamp

from game.engine.teams import TEAM_NAMES
from game.graphics.canvas import Canvas
from game.graphics.motion import overshoot, wave
from game.kit.world import World
from game.modes.fight.drawing.missiles import draw_held_pie, draw_kept_treats
from game.modes.fight.drawing.screen import KID_SIZE, Screen
from game.modes.fight.drawing.traces import Traces
from game.modes.fight.play.state import SAFE_TICKS, STILL_TICKS, Driver, Pitcher
from game.modes.fight.play.wind_up import FULL_WIND_UP
from game.props.kid import Feeling, Kid
from game.props.kid.pose import HANGING, Animation, HandPose, Pose

_SEAT = Vector2(0, -44)  # where the body is cut off, from the floor
_HAT = Vector2(0, -66)  # from the face, as are the next two
_STARS = Vector2(0, -84)
_PIE_ON_PALM = Vector2(0, -34)
_SPECKS = (-150, 190, 20)
_FLUNG = Vector2(110, 30)
_EXTENT = FRect(-150, -330, 300, 380)
_BADGE = Vector2(0, -28)
_LID = Vector2(66, -74)
_SPIN_FRAMES = 6
_ROLL_A_FRAME = 9  # units
_SKID_STEP, _SKID_SPEED = 4, 260  # degrees of tilt, for each so many units a second
_THROW_SECONDS = 0.26
_FLINCH_SECONDS = 0.45
_FLAIL_TICKS = 20
_RELOAD_SHOWN = 7  # the last ticks of a reload, in which the next pie pops up

_CARRYING = HandPose(215, 215, "flat", 70, kept=True)
_FETCHING = HandPose(190, 340, "flat", 70)
_POINTING = HandPose(235, 170, "point", 80, kept=True)
_WOUND_UP = HandPose(290, -40, "flat", 70, kept=True)
_FOLLOWING_THROUGH = HandPose(-130, 190, "open", -80)
_SHIELDING = HandPose(120, -20, "flat", -20)


class Fighter:
    def __init__(
        self,
        world: World,
        screen: Screen,
        kid: Kid,
        pitcher: Pitcher,
        team: int | None,
        traces: Traces,
    ) -> None:
        self.kid = kid
        self.at = Vector2()  # on the floor
        self.pitcher, self.driver = pitcher, Driver()
        self._screen = screen
        self.heading = Vector2(1, 0)  # of the aim
        self.wears_hat = False
        self._playing = True
        self._team = None if team is None else TEAM_NAMES[team]
        self._world, self._traces, self._comfort = world, traces, world.context.settings
        self._velocity = Vector2()
        self._rolled = self._time = 0.0
        self._cleans_up, self._splats_taken = False, 0
        self._side = 1  # of the throwing hand
        self._threw_at = self._flinched_at = -math.inf
        self._palm = Vector2(_CARRYING.x, _CARRYING.y)
        self._jolt = world.spring(period=0.25, fade=9)
        self._hat_drop = world.spring(period=0.45, fade=8)
        kid.size = KID_SIZE * screen.size
        self.take_over()

    @property
    def middle(self) -> Vector2:
        return self.at + self._screen.flight

    def take_over(self) -> None:
        """Poses the kid from here on, until it is told to act or to rest."""
        self._playing = True
        self.kid.feel(Feeling.HAPPY)
        self.kid.perform(Animation(lambda _seconds: self._pose()))

    def let_go(self) -> None:
        """The match is over, and the kid is free to cheer."""
        self._playing = False
        self.kid.tremble = 0

    def throw(self) -> None:
        self._threw_at = self._time

    def flinch(self) -> None:
        self._flinched_at = self._time
        self.kid.feel(Feeling.WINCE, _FLINCH_SECONDS)

    def jolt(self, height: float) -> None:
        self._jolt.kick(-height)

    def shake_off_cream(self) -> None:
        """A face keeps a splat until its owner lands a pie: eight white faces look too alike."""
        self._cleans_up = bool(self.kid.cream.splats)

    def make_way_for_pie(self) -> None:
        """A face wears one splat at a time."""
        self._cleans_up = False
        self._splats_taken += not self._comfort.sponge
        self.kid.cream.wipe()
        self.kid.feel(Feeling.SHOCK, 0.9)

    def put_on_hat(self) -> None:
        self._hat_drop.kick(-70)

    def update(self, dt: float, at: Vector2, velocity: Vector2) -> None:
        self._time += dt
        whirl = 3 if self._flailing else 1
        self._rolled += math.copysign(at.distance_to(self.at), velocity.x) * whirl
        self.at, self._velocity = at, velocity
        self.kid.base = at + (_SEAT + Vector2(0, self._jolt.value)) * self._screen.size
        if not self._playing:
            return
        if self._cleans_up and not self.pitcher.safe:
            self._clean_up()
        aiming = self.pitcher.aiming
        self.kid.tremble = 0.5 * (self.pitcher.wind_up >= FULL_WIND_UP)
        if aiming:
            self._side = -1 if self.heading.x > 0 else 1
        self.kid.feel(Feeling.DETERMINED if aiming else Feeling.HAPPY)
        self.kid.look_at(self.kid.face + self.heading * 400 if aiming else None)
        hand = self._throwing_hand()
        self._palm = self._palm.lerp((self._side * hand.x, hand.y), min(1, 18 * dt))

    def draw_ring(self, canvas: Canvas) -> None:
        around = self._screen.around(canvas, self.at)
        around.sprite("fight/shadow", (0, 0))
        around.sprite(f"fight/ring_{self._team or self.kid.id}", (0, 0))

    def draw(self, canvas: Canvas) -> None:
        if not canvas.sees(_EXTENT.move(self.at)):
            return
        kid, at = self.kid, Vector2(0, self._jolt.value)
        around = self._screen.around(canvas, self.at)
        frame = int(self._rolled / _ROLL_A_FRAME) % _SPIN_FRAMES
        skid = 0 if self._world.calm else self._skid
        around.sprite(f"fight/seat_{kid.id}", at, angle=skid)
        kid.draw(canvas)
        around.sprite(f"fight/stool_{kid.id}_{0 if skid else frame}", at, angle=skid)
        if self._team:
            around.sprite(f"fight/badge_{self._team}", at + _BADGE)
        if self.wears_hat:
            around.sprite("fight/hat", self._face + _HAT + (0, self._hat_drop.value))
        if self._playing:
            self._draw_belongings(around, at)

    def _clean_up(self) -> None:
        """Some stays in the hair, more with each splat."""
        self._cleans_up = False
        self.kid.cream.wipe()
        for x in _SPECKS[: self._splats_taken]:
            self.kid.cream.speck((x, -200))
        self._traces.send("fight/splat_0", self.kid.face, self.at + _FLUNG)
        self._traces.splat(self.at + _FLUNG)

    def _draw_belongings(self, canvas: Canvas, at: Vector2) -> None:
        pitcher, face = self.pitcher, self._face
        draw_kept_treats(canvas, pitcher)
        if pitcher.lids:
            canvas.sprite("fight/lid", at + Vector2(-self._side * _LID.x, _LID.y))
        if pitcher.reload < _RELOAD_SHOWN and not self._throwing:
            grown = overshoot(1 - pitcher.reload / _RELOAD_SHOWN)
            palm = face + self._palm * KID_SIZE + _PIE_ON_PALM * grown
            draw_held_pie(canvas, palm, pitcher, grown, self._comfort.sponge)
        if pitcher.safe:
            turn = 260 * self._world.idle_time
            ways = (Vector2(62, 0).rotate(turn + 120 * star) for star in range(3))
            for way in ways:
                canvas.sprite("kids/gags/star", face + _STARS + (way.x, way.y / 3), 0.5)

    @property
    def _face(self) -> Vector2:
        """On a canvas around the kid."""
        return (self.kid.face - self.at) / self._screen.size

    @property
    def _skid(self) -> int:
        return _SKID_STEP * int(clamp(self._velocity.x / _SKID_SPEED, -2, 2))

    @property
    def _throwing(self) -> bool:
        return self._time - self._threw_at < _THROW_SECONDS

    @property
    def _flailing(self) -> bool:
        return self.pitcher.safe > SAFE_TICKS - STILL_TICKS - _FLAIL_TICKS

    def _throwing_hand(self) -> HandPose:
        pitcher = self.pitcher
        if self._throwing:
            return _FOLLOWING_THROUGH
        if pitcher.reload >= _RELOAD_SHOWN:
            return _FETCHING
        if not pitcher.aiming:
            return _CARRYING
        wound = min(1, pitcher.wind_up / FULL_WIND_UP)
        rising = HandPose(
            _WOUND_UP.x - 45 * (1 - wound), _WOUND_UP.y + 150 * (1 - wound), "flat", 70
        )
        return rising if wound < 1 else _WOUND_UP

    def _pose(self) -> Pose:
        pitcher, side = self.pitcher, self._side
        hand, other = self._throwing_hand(), HANGING
        sway, lift = clamp(-self._velocity.x / 16, -30, 30), 0.0
        if self._throwing:
            sway, lift = -50 * side, 14
        elif pitcher.aiming and not pitcher.reload:
            other, sway = _POINTING, 34 * side * min(1, pitcher.wind_up / FULL_WIND_UP)
        elif self._flailing:
            hand = other = HandPose(240, 20 + 50 * wave(self._time, 0.3), "open", 30)
        elif self._time - self._flinched_at < _FLINCH_SECONDS:
            other, lift = _SHIELDING, -60
        if hand is _FETCHING:
            hand = HANGING
        left, right = (hand, other) if side < 0 else (other, hand)
        return Pose(left=left, right=right, sway=sway, lift=lift)
