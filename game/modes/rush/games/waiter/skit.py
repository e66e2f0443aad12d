"""The deck of a liner. The kids are its waiters, each with a tray of pies on their head."""

from functools import partial

from pygame import Vector2

from game.audio.output import Mood
from game.graphics.canvas import WIDTH, Canvas
from game.graphics.motion import Script, ease_in, ease_out, overshoot
from game.kit.flight import Flier
from game.kit.world import Depth
from game.modes.rush.games.waiter.rules import (
    FLOAT,
    LAST_TICK,
    SPILT_PIES,
    TOPPLES,
    WARNING_TICKS,
    Deck,
    Kind,
    Nuisance,
)
from game.modes.rush.games.waiter.sounds import WaiterEffect
from game.modes.rush.games.waiter.stack import StackShape, pie_sprite
from game.modes.rush.prizes import Prize, Prizes, getting
from game.modes.rush.skit import COUNTER, Cue, Skit
from game.props.kid import Feeling
from game.props.kid.pose import Animation, HandPose, Pose
from game.ui.preview import progress

_LARGEST_KID, _LARGEST_STACK, _STACK_TO_KID = 0.48, 0.92, 2.2
_TRAY, _BOW_TIE, _TIN_HAT = Vector2(0, -275), Vector2(0, 198), Vector2(0, -120)  # from the face
_HAND_HIGH, _HAND_LOW = HandPose(222, 90, "open", 40), HandPose(222, 230, "open", 80)
_BEND, _SWAY = 4, 30  # of a waiter: degrees towards the button's side, and under a full lean
_ALARMING = 600  # a lean
_COUNT_LIFT, _COUNT_TEXT, _LOWEST_COUNT = 48, 56, 500
_CLOUD_INSET, _CLOUD_Y = 150, 300
_BREEZE_ROWS, _BREEZE_GAP, _BREEZE_SPEED = (250, 420), 640, 900
_GULL_FLIES_FROM = Vector2(70, -170)
_FALL_SECONDS, _PIES_SCATTERED = 0.5, 8
_SCATTER = 300  # how far aside the top pie lands
_FALLING_PIE = Flier("rush/shared/pie", 0.3, 0.8, 40, ease_in, turn=180, sponge_size=0.6)
_FLYING_TIN = Flier("rush/waiter/worn_tin", 0.45, rise=150, turn=360)
_HINT_TRAY, _HINT_SIZE, _HINT_LEAN = Vector2(0, 30), 1, 1200


class WaiterSkit(Skit[Deck]):
    card_y = 365
    hint_presses = ((0.15, 0.75), (1.35, 1.8))

    def __init__(self, cue: Cue[Deck]) -> None:
        super().__init__(cue)
        self.stand_in_row(COUNTER, _LARGEST_KID)
        self._size = min(_LARGEST_STACK, round(_STACK_TO_KID * self.kids[0].size, 2))
        self._carrying = [Animation(partial(self._pose, player)) for player in self.players]
        self._bumps = [self.world.spring() for _player in self.players]
        self._last_leans = [self.world.tween() for _player in self.players]  # in the punchline
        self._is_over = False
        self._fallen: list[int] = []
        self._hatted: set[int] = set()
        self.world.each_step(lambda _dt: self._act())
        self.world.add(self._draw_sky, Depth.BACK)
        self.world.add(self._draw_waiters, Depth.TABLE)

    @staticmethod
    def draw_hint(canvas: Canvas, time: float) -> None:
        (down, up), (again, last) = WaiterSkit.hint_presses
        rightwards = 1.6 * progress(time, down, up) + 0.6 * progress(time, again, last)
        lean = _HINT_LEAN * (rightwards - 1.4 * progress(time, up, again) - 0.8)
        side = 1 if down <= time < up or time >= again else -1
        tray = _HINT_TRAY + Vector2(lean / 30, 0)
        canvas.sprite("rush/waiter/hint_waiter", tray, angle=side * 2 * _BEND)
        StackShape(0, tray, _HINT_SIZE, 5, lean).draw(canvas)
        canvas.sprite("rush/waiter/hint_arrow", (side * 195, 40), stretch=(side, 1))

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
                self.sound(WaiterEffect.STACK, player)

    def punchline(self, prizes: Prizes) -> Script:
        """The shortest stack comes down on its waiter, and a neighbour is left wearing a tin."""
        losers = getting(Prize.PIE, prizes)
        self.sound(WaiterEffect.HORN)
        for player, lean in enumerate(self._last_leans):
            lean.set(self.view.stacks[player].lean)
            if player in losers:
                lean.to(TOPPLES * self._falling_side(player), 0.45, ease_in)
                self.kids[player].feel(Feeling.DREAD)
            else:
                lean.to(0, self.world.glide(0.35), overshoot)
                self.kids[player].feel(Feeling.RELIEF)
        self._is_over = True
        yield 0.45
        self._fallen = losers
        for player in losers:
            self._drop(self._shape(player), _PIES_SCATTERED)
            self.sound(WaiterEffect.CLATTER, player)
            neighbour = player + self._falling_side(player)
            if neighbour in self.players and neighbour not in losers:
                self.world.play(self._land_tin(self._shape(player).top, neighbour))
        yield from self.throw_pies(losers, lambda player: self._shape(player).top, _FALLING_PIE)

    def _falling_side(self, player: int) -> int:
        """Towards the middle, where there is somebody to land on."""
        return 1 if self.columns[player] < WIDTH / 2 else -1

    def _land_tin(self, start: Vector2, player: int) -> Script:
        kid = self.kids[player]
        yield self.world.fly(_FLYING_TIN, start, kid.face + _TIN_HAT * kid.size)
        self._hatted.add(player)
        self._bumps[player].kick(14)
        self.sound(WaiterEffect.STACK, player)
        kid.feel(Feeling.SILLY, 1.2)

    def _spill(self, player: int, shape: StackShape) -> None:
        self._drop(shape, SPILT_PIES)
        self.sound(WaiterEffect.CLATTER, player)
        self.babble(player, Mood.AWW)
        self.rumble(player, 0.7, 0.2)
        for each in (player, player + (1 if shape.lean > 0 else -1)):
            if each in self.players:
                self.kids[each].feel(Feeling.WINCE, _FALL_SECONDS)

    def _drop(self, shape: StackShape, count: int) -> None:
        """So many from the top tumble to the deck."""
        side = 1 if shape.lean > 0 else -1
        for fallen, number in enumerate(range(shape.pies - 1, -1, -1)[:count]):
            pie = Flier(pie_sprite(number), _FALL_SECONDS, self._size, rise=130, turn=200)
            end = shape.column + side * (_SCATTER - fallen * _SCATTER / _PIES_SCATTERED), COUNTER
            self.world.fly(pie, shape.place(number), end)

    def _side(self, player: int) -> int:
        return 1 if self.down[player] else -1

    @property
    def _is_playing(self) -> bool:
        return self.view.ticks > 0 and not self._is_over

    def _lean(self, player: int) -> float:
        if self._is_over:
            return self._last_leans[player].value
        return self.blend(lambda view: view.stacks[player].lean)

    def _shape(self, player: int) -> StackShape:
        kid, pies = self.kids[player], self.view.stacks[player].pies
        tray = (
            Vector2(kid.face.x, kid.upright_face.y + self._bumps[player].value) + _TRAY * kid.size
        )
        return StackShape(self.columns[player], tray, self._size, pies, self._lean(player))

    def _act(self) -> None:
        if self._is_over:
            return
        for player, kid in enumerate(self.kids):
            if not kid.acting:
                kid.perform(self._carrying[player])
            kid.look_at(self._shape(player).top)
            worry = Feeling.DREAD if abs(self._lean(player)) > _ALARMING else Feeling.NERVOUS
            kid.feel(Feeling.HAPPY if self.view.is_upright(player) else worry)

    def _pose(self, player: int, _time: float) -> Pose:
        """With arms out, as on a tightrope."""
        sway, side = _SWAY * self._lean(player) / TOPPLES, self._side(player)
        if not self._is_playing:
            return Pose(None, _HAND_HIGH, _HAND_HIGH, sway=sway)
        left, right = (_HAND_HIGH, _HAND_LOW)[::side]
        return Pose(None, left, right, sway=sway, bend=_BEND * side)

    def _draw_sky(self, canvas: Canvas) -> None:
        view = self.view
        if not self._is_playing:
            return
        for player, balloons in enumerate(view.terms.balloons):
            self._shape(player).draw_shaft(canvas, balloons)
        if view.nuisance and view.nuisance.kind is Kind.WIND:
            self._draw_wind(canvas, view.nuisance)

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
            if player not in self._fallen:
                shape.draw(canvas)
            if player in self._hatted:
                canvas.sprite("rush/waiter/worn_tin", kid.face + _TIN_HAT * kid.size, self._size)
            if self._is_playing:
                shape.draw_arrow(canvas, self._side(player))
                floated = self.view.stacks[player].floated / FLOAT
                shape.draw_next_pie(canvas, floated, self.view.is_upright(player))
                self._draw_gull(canvas, shape)
        for player in self.players if self._is_over else ():
            shape = self._shape(player)
            at = shape.column, min(_LOWEST_COUNT, shape.top.y - _COUNT_LIFT)
            canvas.sprite("rush/waiter/lifebelt", at)
            canvas.text(str(shape.pies), at, _COUNT_TEXT)

    def _draw_gull(self, canvas: Canvas, shape: StackShape) -> None:
        gull = self.view.nuisance
        if gull and gull.kind is Kind.GULL:
            away = _GULL_FLIES_FROM * (1 - self._arrival(gull))
            at = shape.perch(gull.side) + Vector2(gull.side * away.x, away.y) * self._size
            pose = "sitting" if gull.pushes_at(self.view.ticks) else "flying"
            canvas.sprite(f"rush/waiter/edge_gull_{pose}", at, self._size, stretch=(gull.side, 1))
