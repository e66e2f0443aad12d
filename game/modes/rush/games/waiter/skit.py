"""The deck of a liner. The kids are its waiters, each with a stand of pies on their head."""

from functools import partial
from math import copysign

from pygame import Vector2

from game.audio.output import Mood
from game.graphics.canvas import WIDTH, Canvas
from game.graphics.motion import Script, ease_in, ease_out, linear, overshoot
from game.graphics.palette import INK, PAPER
from game.kit.flight import Flier
from game.kit.world import Depth
from game.modes.rush.games.waiter.rules import (
    DROP_TICKS,
    LAST_TICK,
    SPILT_PIES,
    TOPPLES,
    WARNING_TICKS,
    Deck,
    Kind,
    Nuisance,
)
from game.modes.rush.games.waiter.sounds import WaiterEffect
from game.modes.rush.games.waiter.stack import STAND_HEIGHT, TOP_PIE, StackShape
from game.modes.rush.prizes import Prize, Prizes, getting
from game.modes.rush.skit import COUNTER, Cue, Skit
from game.props.kid import Feeling
from game.props.kid.pose import Animation, HandPose, Pose
from game.ui.preview import progress

_LARGEST_KID, _LARGEST_STACK, _STACK_TO_KID = 0.44, 0.9, 2.2
_CROWN, _BOW_TIE, _EYES = Vector2(0, -235), Vector2(0, 198), Vector2(0, 10)  # from the face
_HAND_HIGH, _HAND_LOW = HandPose(222, 90, "open", 40), HandPose(222, 230, "open", 80)
_SWAY = 30  # of a waiter, under a full lean
_ALARMING = 600  # a lean
_COUNT_LIFT, _COUNT_TEXT, _HIGHEST_COUNT = 66, 88, 212
_DROPS_FROM = 250  # clear of the HUD
_APPEARING = 0.3, 0.6, 0.8  # the stretch of a falling pie, tick by tick
_MARK, _MARK_SIZE = Vector2(0, -70), 0.8  # a tick or a cross, from where a pie comes down
_MARK_SECONDS, _BLINDED_SECONDS = 0.4, 0.7
_CLOUD_INSET, _CLOUD_Y = 150, 250
_BREEZE_ROWS, _BREEZE_GAP, _BREEZE_SPEED = (250, 420), 640, 900
_GULL_PERCH, _GULL_FLIES_FROM, _GULL_SIZE = Vector2(84, -2), Vector2(30, -170), 0.8
_FALL_SECONDS, _PIES_SCATTERED = 0.5, 8
_SCATTER, _LAST_LEAN = 40, 400  # both small, so that a fall is never taken for a neighbour's
_LOOSE_PIE = "rush/waiter/worn_pie"
_FALLING_PIE = Flier("rush/shared/pie", 0.3, 0.8, 40, ease_in, turn=180, sponge_size=0.6)
_HINT_TRAY, _HINT_SIGN, _HINT_PIES = Vector2(-90, 128), (160, 0), 4
_HINT_LEFT, _HINT_RIGHT, _HINT_DROP, _HINT_LANDS = -700, 400, 72, 1.15


class WaiterSkit(Skit[Deck]):
    card_y = 365
    hint_presses = ((0.2, 0.72),)

    def __init__(self, cue: Cue[Deck]) -> None:
        super().__init__(cue)
        self.stand_in_row(COUNTER, _LARGEST_KID)
        self._size = min(_LARGEST_STACK, round(_STACK_TO_KID * self.kids[0].size, 2))
        self._carrying = [Animation(partial(self._pose, player)) for player in self.players]
        self._bumps = [self.world.spring() for _player in self.players]
        self._last_leans = [self.world.tween() for _player in self.players]  # in the punchline
        self._fallen: list[int] = []
        self._blinded_until = [0.0] * len(self.kids)
        self.world.each_step(lambda _dt: self._act())
        self.world.add(self._draw_sky, Depth.BACK)
        self.world.add(self._draw_waiters, Depth.TABLE)
        self.world.add(self._draw_signs, Depth.TABLE)

    @staticmethod
    def draw_hint(canvas: Canvas, time: float) -> None:
        ((down, up),), has_landed = WaiterSkit.hint_presses, time >= _HINT_LANDS
        lean = _HINT_LEFT + (_HINT_RIGHT - _HINT_LEFT) * progress(time, down, up, ease_in)
        lean *= 1 - progress(time, up, _HINT_LANDS, ease_in)
        shape = StackShape(_HINT_TRAY.x, _HINT_TRAY, 1, _HINT_PIES + has_landed, lean)
        canvas.sprite("rush/waiter/hint_sky", (0, 0))
        shape.draw_stand(canvas)
        shape.draw_pies(canvas)
        canvas.sprite("icon/yes" if has_landed else shape.sign, _HINT_SIGN, stretch=1.15)
        if not has_landed:
            above = _HINT_DROP * (1 - progress(time, 0, _HINT_LANDS, ease_in))
            canvas.sprite("rush/waiter/outline", shape.landing)
            canvas.sprite(TOP_PIE, shape.landing - (0, above))

    @property
    def time_left(self) -> float:
        return 1 - self.view.ticks / LAST_TICK

    def on_tick(self) -> None:
        view, before = self.view, self.before
        if view.nuisance and not before.nuisance:
            is_wind = view.nuisance.kind is Kind.WIND
            self.sound(WaiterEffect.GUST if is_wind else WaiterEffect.GULL)
        for player, (was, now) in enumerate(zip(before.stacks, view.stacks, strict=True)):
            if now.spills > was.spills:
                self._spill(player, self._shape(player)._replace(pies=was.pies, lean=was.lean))
            elif now.pies > was.pies:
                self._bumps[player].kick(8)
                self._mark(player, "icon/yes")
                self.sound(WaiterEffect.STACK, player)
            elif view.ticks == before.next_pie_at:
                self._mark(player, "icon/no")
                self.world.play(self._blind(player, self._shape(player).landing))

    def punchline(self, prizes: Prizes) -> Script:
        """The shortest stack comes down on its waiter, and leaves its outline to be compared."""
        losers = getting(Prize.PIE, prizes)
        self.sound(WaiterEffect.HORN)
        for player, lean in enumerate(self._last_leans):
            lean.set(self.view.stacks[player].lean)
            if player in losers:
                lean.to(copysign(_LAST_LEAN, lean.value), 0.45, ease_in)
                self.kids[player].feel(Feeling.DREAD)
            else:
                lean.to(0, self.world.glide(0.35), overshoot)
                self.kids[player].feel(Feeling.RELIEF)
        yield 0.45
        self._fallen = losers
        for player in losers:
            self._drop(self._shape(player), _PIES_SCATTERED)
            self.sound(WaiterEffect.CLATTER, player)
        yield from self.throw_pies(losers, lambda player: self._shape(player).top, _FALLING_PIE)

    def _mark(self, player: int, sprite: str) -> None:
        mark = Flier(sprite, _MARK_SECONDS, _MARK_SIZE, ease=ease_out)
        at = self._shape(player).landing
        self.world.fly(mark, at + _MARK / 2, at + _MARK)

    def _blind(self, player: int, start: Vector2) -> Script:
        """A pie falls from there, and its tin ends up over their eyes."""
        kid = self.kids[player]
        pie = Flier(_LOOSE_PIE, _FALLING_PIE.seconds, self._size, ease=ease_in, turn=180)
        yield self.world.fly(pie, start, kid.face + _CROWN * kid.size)
        self._blinded_until[player] = self.context.time + _BLINDED_SECONDS
        self._bumps[player].kick(14)
        self.sound(WaiterEffect.CLATTER, player)
        self.rumble(player)
        kid.feel(Feeling.YUCK, _BLINDED_SECONDS)

    def _spill(self, player: int, shape: StackShape) -> None:
        self._drop(shape, SPILT_PIES)
        self.world.play(self._blind(player, shape.top))
        self.babble(player, Mood.AWW)
        self.rumble(player, 0.7, 0.2)

    def _drop(self, shape: StackShape, count: int) -> None:
        """So many from the top tumble down over their own waiter."""
        pie = Flier(_LOOSE_PIE, _FALL_SECONDS, self._size, rise=60, turn=200)
        for number in range(shape.pies)[-count:]:
            end = shape.column + _SCATTER * (-1) ** number, COUNTER
            self.world.fly(pie, shape.place(number), end)

    def _side(self, player: int) -> int:
        return 1 if self.down[player] else -1

    @property
    def _is_playing(self) -> bool:
        return self.view.ticks > 0 and not self.is_judged

    def _lean(self, player: int) -> float:
        if self.is_judged:
            return self._last_leans[player].value
        return self.blend(lambda view: view.stacks[player].lean)

    def _shape(self, player: int) -> StackShape:
        kid, pies = self.kids[player], self.view.stacks[player].pies
        crown = Vector2(kid.face.x, kid.upright_face.y) + _CROWN * kid.size
        tray = crown + Vector2(0, self._bumps[player].value - STAND_HEIGHT * self._size)
        return StackShape(self.columns[player], tray, self._size, pies, self._lean(player))

    def _act(self) -> None:
        if self.is_judged:
            return
        for player, kid in enumerate(self.kids):
            if not kid.acting:
                kid.perform(self._carrying[player])
            kid.look_at(self._shape(player).top)
            worry = Feeling.DREAD if abs(self._lean(player)) > _ALARMING else Feeling.NERVOUS
            kid.feel(Feeling.HAPPY if self.view.stacks[player].is_upright else worry)

    def _pose(self, player: int, _time: float) -> Pose:
        """With arms out, as on a tightrope."""
        sway, side = _SWAY * self._lean(player) / TOPPLES, self._side(player)
        if not self._is_playing:
            return Pose(None, _HAND_HIGH, _HAND_HIGH, sway=sway)
        left, right = (_HAND_HIGH, _HAND_LOW)[::side]
        return Pose(None, left, right, sway=sway)

    def _draw_sky(self, canvas: Canvas) -> None:
        nuisance = self.view.nuisance
        if self._is_playing and nuisance and nuisance.kind is Kind.WIND:
            self._draw_wind(canvas, nuisance)

    def _draw_wind(self, canvas: Canvas, wind: Nuisance) -> None:
        blows, facing = wind.pushes_at(self.view.ticks), (wind.side, 1)
        for row, y in enumerate(_BREEZE_ROWS if blows else ()):
            blown = wind.side * _BREEZE_SPEED * self.world.idle_time + row * _BREEZE_GAP / 2
            for x in range(0, WIDTH, _BREEZE_GAP):
                canvas.sprite(
                    "rush/waiter/edge_breeze", (x + blown % _BREEZE_GAP, y), stretch=facing
                )
        across = WIDTH / 2 - _CLOUD_INSET * (2 * self._arrival(wind) - 1)
        name = "rush/waiter/edge_cloud_blowing" if blows else "rush/waiter/edge_cloud_puffed"
        canvas.sprite(name, (WIDTH / 2 - wind.side * across, _CLOUD_Y), stretch=facing)

    def _arrival(self, nuisance: Nuisance) -> float:
        ticks = self.blend(lambda view: view.ticks)
        return progress(ticks, nuisance.since, nuisance.since + WARNING_TICKS, ease_out)

    def _draw_waiters(self, canvas: Canvas) -> None:
        for player, kid in enumerate(self.kids):
            shape = self._shape(player)
            if (collar := kid.face + _BOW_TIE * kid.size).y < COUNTER:
                canvas.sprite("rush/waiter/worn_bow_tie", collar, kid.size)
            if self.context.time < self._blinded_until[player] and not self.is_judged:
                canvas.sprite("rush/waiter/worn_tin", kid.face + _EYES * kid.size, kid.size)
            self._draw_stack(canvas, player, shape)
            if self.is_judged:
                at = shape.column, max(_HIGHEST_COUNT, shape.top.y - _COUNT_LIFT)
                canvas.text(str(shape.pies), at, _COUNT_TEXT, colour=PAPER, outline=INK)
            else:
                self._draw_gull(canvas, shape)

    def _draw_signs(self, canvas: Canvas) -> None:
        for player in self.players:
            if self._is_playing and self._must_turn(player):
                self._shape(player).draw_sign(canvas)

    def _must_turn(self, player: int) -> bool:
        """A sign goes as soon as it is obeyed, so it is always an order and never a report."""
        stack = self.view.stacks[player]
        return not stack.is_upright and stack.lean * self._side(player) > 0

    def _draw_stack(self, canvas: Canvas, player: int, shape: StackShape) -> None:
        shape.draw_stand(canvas)
        if player in self._fallen:
            shape.draw_outlines(canvas)
            return
        if balloons := self.view.terms.balloons[player]:
            shape.draw_balloons(canvas, balloons)
        shape.draw_pies(canvas)
        lands = self.view.next_pie_at
        if self._is_playing and lands - DROP_TICKS <= self.view.ticks and lands <= LAST_TICK:
            fallen = progress(
                self.blend(lambda view: view.ticks), lands - DROP_TICKS, lands, linear
            )
            canvas.sprite("rush/waiter/outline", shape.landing, self._size)
            y = _DROPS_FROM + (shape.landing.y - _DROPS_FROM) * fallen
            age = self.view.ticks - (lands - DROP_TICKS)
            stretch = _APPEARING[age] if age < len(_APPEARING) else 1
            canvas.sprite(
                "rush/waiter/edge_falling_pie", (shape.column, y), self._size, stretch=stretch
            )

    def _draw_gull(self, canvas: Canvas, shape: StackShape) -> None:
        """On the tray's edge, where it hides nothing."""
        gull = self.view.nuisance
        if gull and gull.kind is Kind.GULL:
            away = _GULL_PERCH + _GULL_FLIES_FROM * (1 - self._arrival(gull))
            at = shape.tray + Vector2(gull.side * away.x, away.y) * self._size
            pose = "sitting" if gull.pushes_at(self.view.ticks) else "flying"
            canvas.sprite(f"rush/waiter/edge_gull_{pose}", at, _GULL_SIZE, stretch=(gull.side, 1))
