"""One kid on a stool: where they are seen, and all that is drawn with them."""

import math
from contextlib import nullcontext

from pygame import FRect, Vector2
from pygame.math import clamp, lerp

from game.engine.teams import TEAM_NAMES
from game.graphics.canvas import Canvas, scaled
from game.graphics.motion import ease_in
from game.kit.world import World
from game.modes.fight.drawing import belongings
from game.modes.fight.drawing.acting import CATCH_SECONDS, FLINCH_SECONDS, Acting
from game.modes.fight.drawing.elevation import Elevation, elevation_of
from game.modes.fight.drawing.mess import Mess
from game.modes.fight.drawing.missiles import draw_held_pie, draw_kept_treats
from game.modes.fight.drawing.screen import KID_SIZE, Screen
from game.modes.fight.drawing.traces import Traces
from game.modes.fight.play.state import FightView, Format
from game.modes.fight.play.stools import is_steered
from game.modes.fight.play.wind_up import FULL_WIND_UP
from game.props.kid import Feeling
from game.props.kid.pose import Animation
from game.stage.floors import FLOOR

_KERB_Y = FLOOR.top - 34  # where those who are out ride
_SEAT = Vector2(0, -44)  # where the body is cut off, from the floor
_HAT = Vector2(0, -66)  # from the face, as is the next
_PIE_HELD_HIGH = Vector2(0, -140)
_PIE_ON_PALM = Vector2(0, -34)
_EXTENT = FRect(-240, -380, 480, 520)
_ABOVE_THE_SURFACE = FRect(-240, -400, 480, 424)
_BADGE = Vector2(0, -28)
_SPIN_FRAMES = 6
_ROLL_A_FRAME = 9  # units
_TIP_STEP, _TIP_SPEED = 4, 260  # degrees of tilt, for each so many units a second
_DROP_HEIGHT, _DROP_SECONDS = 260, 0.22
_AWASH = 15  # any deeper, and a kid's ring is covered
_SETTLED = 0.06  # seconds, in which a kid takes up any pose


class Fighter:
    def __init__(
        self, world: World, screen: Screen, seat: int, view: FightView, traces: Traces
    ) -> None:
        chair, terms = world.context.seats[seat], view.terms
        self.kid = chair.kid
        self.at = Vector2()  # on the floor
        self.pitcher, self.driver = view.pitchers[seat], view.drivers[seat]
        self.acting = Acting(self.pitcher, self.driver, is_person=not chair.player.bot)
        self.mess = Mess(self.kid, world.context.settings, traces)
        self.elevation = Elevation()
        self._world, self._screen, self._seat, self._terms = world, screen, seat, terms
        self._team = TEAM_NAMES[terms.sides[seat]] if terms.format is Format.TEAMS else None
        self._is_person, self._wears_hat = not chair.player.bot, False
        self._foot = Vector2()  # of the stool, wherever it has flown or sunk to
        self._sunk_from: float | None = None
        self._rolled = 0.0
        self._palm = Vector2()
        self._jolt = world.spring(period=0.25, fade=9)
        self._hat_drop = world.spring(period=0.45, fade=8)
        self._pie_pop = world.spring(period=0.3, fade=12)
        self._drop = world.tween()
        self.take_over()

    @property
    def middle(self) -> Vector2:
        return self._foot + self._screen.flight * self.elevation.size

    @property
    def nearness(self) -> float:
        """Whoever flies passes over everything."""
        return self.at.y + FLOOR.height * (self.elevation.height > 0)

    def take_over(self) -> None:
        """Poses the kid from here on, until it is told to act or to rest."""
        self._playing = True
        self.kid.perform(Animation(lambda _seconds: self.acting.pose()))

    def let_go(self) -> None:
        """The match is over, and the kid is free to cheer."""
        self._playing = False
        self.kid.tremble = 0

    def show(self, view: FightView) -> None:
        pitcher, driver = view.pitchers[self._seat], view.drivers[self._seat]
        if self.pitcher.reload and not pitcher.reload:
            self._pie_pop.kick(-0.6)
        if not driver.out:
            self._sunk_from = None
        self.pitcher, self.driver, self._wears_hat = pitcher, driver, self._seat == view.hat
        self.acting.show(pitcher, driver)

    def throw(self) -> None:
        self.acting.threw_at = self.acting.time

    def catch(self) -> None:
        """The pose is struck at once, because the picture is about to stand still."""
        self.acting.caught_at = self.acting.time
        self._pie_pop.kick(0.4)
        self.start_to_feel(Feeling.TRIUMPH, 2 * CATCH_SECONDS)

    def start_to_feel(self, feeling: Feeling, seconds: float) -> None:
        self.kid.feel(feeling, seconds)
        self.kid.update(_SETTLED)

    def flinch(self) -> None:
        self.acting.flinched_at = self.acting.time
        self.kid.feel(Feeling.WINCE, FLINCH_SECONDS)

    def jolt(self, height: float) -> None:
        self._jolt.kick(-height)

    def go_under(self) -> None:
        self._sunk_from = min(0, self.elevation.height)

    def drop_in(self) -> None:
        self._drop.set(_DROP_HEIGHT)
        self._drop.to(0, self._world.glide(_DROP_SECONDS), ease_in)

    def put_on_hat(self) -> None:
        self._hat_drop.kick(-70)

    def update(self, dt: float, at: Vector2, ticks_on: float) -> None:
        """`ticks_on` goes on growing while the rules stand still, so nobody hangs in the air."""
        acting, kid = self.acting, self.kid
        acting.update(dt)
        self._rolled += math.copysign(at.distance_to(self.at), acting.velocity.x)
        self.at = at
        self.elevation = elevation = elevation_of(self.driver, ticks_on, self._sunk_from)
        size = self._screen.size * elevation.size
        self._foot = self._ground - (0, (elevation.height + self._drop.value) * self._screen.size)
        self._foot.y += self._jolt.value * size
        kid.size, kid.base = KID_SIZE * size, self._foot + _SEAT * size
        if not self._playing:
            return
        if not (self.pitcher.safe or self.driver.out):
            self.mess.tidy(at)
        kid.tremble = 0.5 * (self.pitcher.wind_up >= FULL_WIND_UP)
        kid.feel(acting.feeling)
        looks_ahead = self.pitcher.aiming or (self._is_person and self.driver.steer)
        kid.look_at(kid.face + acting.heading * 400 if looks_ahead else None)
        hand = acting.throwing_hand
        self._palm = self._palm.lerp((acting.side * hand.x, hand.y), min(1, 18 * dt))

    def draw_behind(self, canvas: Canvas) -> None:
        """What must hide nobody: the marks on the floor."""
        driver, (height, to_rim) = self.driver, self.elevation
        if to_rim == 1 or height < -_AWASH:
            return
        around = self._screen.around(canvas, self._ground)
        around.sprite("fight/shadow", (0, 0), stretch=0.7 if height > 0 else 1)
        if driver.out:
            return
        around.sprite(f"fight/ring_{self._team or self.kid.id}", (0, 0))
        if self.acting.is_dashing:
            belongings.draw_speed_lines(around, self.acting.velocity or self.acting.heading)

    def draw_balloons(self, canvas: Canvas) -> None:
        balloons = self._terms.balloons[self._seat]
        if balloons and not self.driver.out and self.elevation.height >= 0:
            belongings.draw_balloons(self._around(canvas), balloons, -self.acting.side)

    def draw(self, canvas: Canvas) -> None:
        if self.elevation.is_hidden or not canvas.sees(_EXTENT.move(self._foot)):
            return
        sinking = self.elevation.height < 0
        dry = scaled(_ABOVE_THE_SURFACE, self._screen.size).move(self.at)
        with canvas.clipped(dry) if sinking else nullcontext():
            self._draw_kid(canvas)
        if sinking and (self.driver.wet or self._sunk_from):
            self._screen.around(canvas, self.at).sprite("fight/ripple", (0, 0))
        steers = self._is_person and (self.driver.has_stick or self.driver.dash)
        if steers and self.driver.is_on_floor and not self.acting.is_resting:
            belongings.draw_dash_sign(self._screen.around(canvas, self.at), self.driver.dash)

    def _draw_kid(self, canvas: Canvas) -> None:
        kid, around = self.kid, self._around(canvas)
        tip, stretch = (0, 1) if self._world.calm else (self._tip, self._stretch)
        frame = 0 if tip else int(self._rolled / _ROLL_A_FRAME) % _SPIN_FRAMES
        around.sprite(f"fight/seat_{kid.id}", (0, 0), angle=tip, stretch=stretch)
        kid.draw(canvas)
        around.sprite(f"fight/stool_{kid.id}_{frame}", (0, 0), angle=tip, stretch=stretch)
        face = (kid.face - self._foot) * KID_SIZE / kid.size
        if self._team:
            around.sprite(f"fight/badge_{self._team}", _BADGE)
        if self._wears_hat:
            around.sprite("fight/hat", face + _HAT + (0, self._hat_drop.value))
        if self._playing:
            self._draw_belongings(around, face)

    def _draw_belongings(self, canvas: Canvas, face: Vector2) -> None:
        pitcher, acting = self.pitcher, self.acting
        if self._terms.format is Format.KNOCKOUT:
            belongings.draw_lids(canvas, pitcher.lids)
        elif pitcher.lids:
            belongings.draw_shield(canvas, -acting.side)
        if self.driver.out:  # a lob carries no treats
            pitcher = pitcher._replace(kept=(), treat=None)
        if self._terms.format is not Format.SOCKS:  # the team's are in the bar
            draw_kept_treats(canvas, pitcher)
        if acting.has_pie:
            grown = round(1 + self._pie_pop.value, 1)
            on_palm = self._palm * KID_SIZE + _PIE_ON_PALM * grown
            at = face + (_PIE_HELD_HIGH if acting.is_showing_catch else on_palm)
            draw_held_pie(canvas, at, pitcher, grown, self._world.context.settings.sponge)
        if acting.is_dizzy:
            belongings.draw_stars(canvas, face, self._world.idle_time)

    def _around(self, canvas: Canvas) -> Canvas:
        return self._screen.around(canvas, self._foot, self.elevation.size)

    @property
    def _ground(self) -> Vector2:
        """Where the shadow is."""
        return Vector2(self.at.x, lerp(self.at.y, _KERB_Y, self.elevation.to_rim))

    @property
    def _tip(self) -> int:
        """A stool digs its heels in as it skids, and tips forward as it dashes or is knocked."""
        acting = self.acting
        if acting.is_dashing:
            return 2 * _TIP_STEP * round(acting.heading.x)
        steps = int(clamp(acting.velocity.x / _TIP_SPEED, -2, 2))
        if acting.is_skidding:
            return -3 * _TIP_STEP * round(acting.velocity.normalize().x)
        return 0 if is_steered(self.driver) or self.driver.out else _TIP_STEP * steps

    @property
    def _stretch(self) -> float | tuple[float, float]:
        if not self.acting.is_dashing:
            return 1
        return (1.2, 0.92) if round(self.acting.heading.x) else (0.9, 1.1)
