"""A cherry orchard on washing day. Each balances a bowl on their head, and eats what it caught."""

from pygame import FRect, Vector2

from game.audio.output import Effect, Mood
from game.graphics.canvas import Canvas
from game.graphics.motion import Script, arc, ease_in, ease_out, linear
from game.graphics.palette import INK, KID_COLOURS, PAPER
from game.kit.flight import SHRINKS_AWAY, Flier
from game.kit.world import Depth
from game.modes.rush.games.catch.rules import FALL_TICKS, LAST_TICK, Catch, Fall, Kind
from game.modes.rush.games.catch.sounds import CatchEffect
from game.modes.rush.prizes import Prize, Prizes, getting
from game.modes.rush.skit import COUNTER, Cue, Skit
from game.props.kid import Feeling, Gesture
from game.stage.places import KID_WIDTH
from game.ui.preview import progress

LINE = 190  # the height of the washing line
BOWL_DEPTH = 92  # at size 1

_FULL_COLUMN = 310  # the narrowest that has room for things at size 1
_LARGEST = 0.85  # or the last things, which come close together, would overlap
_WIDEST_SWING, _SWING_SECONDS = 115, 0.08  # from the middle of a column
_FEW, _KID_AMONG_FEW, _KID_AMONG_MANY = 4, 0.46, 0.38
_CROWN, _LEAST_STEP = 625, 20  # above the fence, for a kid of size 1; to the side
_WIDEST_SHEET, _SHEETS_APART, _HEM, _PEG_INSET = 430, 16, 730, 26
_SHEET = "#5590dc"  # far from a cherry in hue, but near in brightness, or a shower would flash
_HANGS_AT, _HANG_TICKS, _LANDS_ABOVE = LINE + 48, 6, 24
_MISS_TICKS = 6  # until it is out of sight
_SWAY, _SWAY_SECONDS = 10, 0.7  # degrees
_GUST = 0.15, 0.55  # of the way down
_HEAP, _HEAP_SIZE = ((0, -50), (-76, -34), (76, -34)), 0.5
_COUNT_BELOW, _COUNT_SIZE = 44, 72
_TALLY_Y, _TALLY_SIZE = 380, 120
_MOUTHFULS, _MOUTHFUL_SECONDS, _SOCK_SECONDS, _SOCK_RISE = 4, 0.2, 0.5, 190
_CHEWING_SECONDS = 1.4
_SOCK_TO_KID = 2.1
_WINDFALL = Flier("rush/shared/pie", 0.25, 0.8, ease=ease_in, turn=180, sponge_size=0.6)
_LIFTED_TO = LINE + 110
_HINT_SIDE, _HINT_RIM, _HINT_FROM, _HINT_LANDS = 105, 56, -72, 1.2
_HINT_MARK = 222


class CatchSkit(Skit[Catch]):
    card_y = 384
    hint_presses = ((0.5, 0.85),)

    def __init__(self, cue: Cue[Catch]) -> None:
        super().__init__(cue)
        world = self.world
        world.add(self._draw_bowls, Depth.TABLE)  # in front of all that falls, and of tall hats
        self.stand_in_row(COUNTER, _KID_AMONG_FEW if len(self.kids) <= _FEW else _KID_AMONG_MANY)
        self._size = min(_LARGEST, round(self.column_width / _FULL_COLUMN, 2))
        self._swing = min(_WIDEST_SWING, (self.column_width - _SHEETS_APART) / 4.2)
        self._rim = COUNTER - _CROWN * self.kids[0].size - BOWL_DEPTH * self._size
        self._sides = [world.tween(bowl.side) for bowl in self.view.bowls]
        self._dips = [world.spring() for _player in self.players]
        self._is_eaten = False
        for kid in self.kids:
            kid.feel(Feeling.HOPEFUL)
        self._follow_bowls(0)
        world.each_step(self._follow_bowls)
        world.add(self._draw_orchard, Depth.BACK)
        world.add(self._draw_meal, Depth.FRONT)

    @staticmethod
    def draw_hint(canvas: Canvas, time: float) -> None:
        ((down, _up),) = CatchSkit.hint_presses
        fallen = progress(time, 0, _HINT_LANDS, linear)
        y = _HINT_FROM + (_HINT_RIM - _LANDS_ABOVE - _HINT_FROM) * fallen
        canvas.sprite("rush/catch/cherry", (-_HINT_SIDE, y))
        canvas.sprite("rush/catch/sock", (_HINT_SIDE, y))
        canvas.sprite("icon/yes", (-_HINT_MARK, y), 0.9)
        canvas.sprite("icon/no", (_HINT_MARK, y), 0.9)
        side = 1 - 2 * progress(time, down, down + 2 * _SWING_SECONDS, ease_out)
        bowl = Vector2(_HINT_SIDE * side, _HINT_RIM)
        canvas.sprite("rush/catch/edge_bowl", bowl)

    @property
    def time_left(self) -> float:
        return 1 - self.view.ticks / LAST_TICK

    def on_press(self, player: int) -> None:
        self._swing_to(player, -self.view.bowls[player].side)
        self._dips[player].kick(-5)
        self.sound(CatchEffect.TURN, player)

    def on_tick(self) -> None:
        for player, (was, now) in enumerate(zip(self.before.bowls, self.view.bowls, strict=True)):
            self._swing_to(player, now.side)
            if now.balloons < was.balloons:
                (self._fetch_cherry if now.cherries > was.cherries else self._lift_sock)(player)
            elif now.socks > was.socks:
                self._catch_sock(player)
            elif now.cherries > was.cherries:
                self._dips[player].kick(10)
                self.kids[player].feel(Feeling.TRIUMPH, 0.3)
                self.sound(CatchEffect.PLINK, player)

    def punchline(self, prizes: Prizes) -> Script:
        for player in self.players:
            self._serve(player)
        self.sound(CatchEffect.GULP)
        yield _SOCK_SECONDS
        self._is_eaten = True
        for kid, bowl in zip(self.kids, self.view.bowls, strict=True):
            kid.feel(Feeling.YUCK if bowl.socks else Feeling.MUNCH, _CHEWING_SECONDS)
            kid.green = bool(bowl.socks)
        self.sound(Effect.STINK if any(each.socks for each in self.view.bowls) else Effect.MUNCH)
        yield 0.15
        losers = getting(Prize.PIE, prizes)
        yield from self.throw_pies(losers, lambda each: (self.kids[each].base.x, LINE), _WINDFALL)

    def _swing_to(self, player: int, side: int) -> None:
        if self._sides[player].target != side:
            self._sides[player].to(side, _SWING_SECONDS, ease_out)

    def _lift_sock(self, player: int) -> None:
        at = self._bowl_at(player)
        lifted = Flier("rush/catch/lifted_sock", 0.8, self._size, stretches=SHRINKS_AWAY)
        self.world.fly(lifted, at, (self.columns[player], _LIFTED_TO), depth=Depth.BACK)
        self.sound(Effect.PHEW, player)

    def _fetch_cherry(self, player: int) -> None:
        side, y = self.view.bowls[player].side, self._rim - _LANDS_ABOVE
        fetched = Flier("rush/catch/fetched_cherry", 0.4, self._size, rise=50)
        start, end = (self._x(player, -side), y), (self._x(player, side), y)
        self.world.fly(fetched, start, end, depth=Depth.BACK)
        self.sound(Effect.PHEW, player)

    def _catch_sock(self, player: int) -> None:
        at = self._bowl_at(player)
        self._dips[player].kick(16)
        self.kids[player].feel(Feeling.YUCK, 0.7)
        self.sound(CatchEffect.FLOP, player)
        self.babble(player, Mood.YUCK)
        self.rumble(player)
        lost = self.before.bowls[player].cherries - self.view.bowls[player].cherries
        spilt = Flier("rush/catch/cherry", 0.5, self._heap_size, 150, stretches=SHRINKS_AWAY)
        for side in (-1, 1)[:lost]:
            self.world.fly(spilt, at, (self._x(player, side), _HEM), depth=Depth.BACK)

    def _serve(self, player: int) -> None:
        """A sock is tossed high, so that all can see what is coming."""
        kid, bowl, at = self.kids[player], self.view.bowls[player], self._bowl_at(player)
        self._swing_to(player, 0)
        mouth = self.columns[player], kid.mouth.y
        kid.act(Gesture.HOP)
        kid.feel(Feeling.OPEN_WIDE, _SOCK_SECONDS)
        cherry = Flier("rush/catch/cherry", _MOUTHFUL_SECONDS, self._heap_size, rise=70)
        for bite in range(min(_MOUTHFULS, bowl.cherries)):
            delay = (_SOCK_SECONDS - _MOUTHFUL_SECONDS) * bite / _MOUTHFULS
            self.world.fly(cherry, at, mouth, delay=delay)
        if bowl.socks:
            sock = Flier("rush/catch/worn_sock", _SOCK_SECONDS, self._sock_size, _SOCK_RISE)
            self.world.fly(sock, at, mouth)

    @property
    def _heap_size(self) -> float:
        return round(self._size * _HEAP_SIZE, 2)

    @property
    def _sock_size(self) -> float:
        return round(_SOCK_TO_KID * self.kids[0].size, 2)

    def _x(self, player: int, side: float) -> float:
        return self.columns[player] + side * self._swing

    def _bowl_at(self, player: int) -> Vector2:
        x = self._x(player, self._sides[player].value)
        return Vector2(x, self._rim + self._dips[player].value)

    def _follow_bowls(self, _dt: float) -> None:
        """Each steps under their own, as far as their column has room."""
        for player, kid in enumerate(self.kids):
            room = max(_LEAST_STEP, (self.column_width - KID_WIDTH * kid.size) / 2)
            kid.base.x = self.columns[player] + min(room, self._swing) * self._sides[player].value
            kid.look_at(None if self._is_eaten else self._bowl_at(player))

    def _draw_orchard(self, canvas: Canvas) -> None:
        """Each has a sheet of their own on the line, before which their things fall."""
        width = min(_WIDEST_SHEET, self.column_width - _SHEETS_APART)
        for kid, x in zip(self.kids, self.columns, strict=True):
            sheet = FRect(x - width / 2, LINE - 6, width, _HEM - LINE)
            canvas.panel(sheet, _SHEET, KID_COLOURS[kid.id], radius=14, rim=9)
            for peg in (sheet.left + _PEG_INSET, sheet.right - _PEG_INSET):
                canvas.sprite("rush/catch/peg", (peg, LINE))
        ticks = self.blend(lambda view: view.ticks)
        for fall in self.view.falls:
            if ticks < fall.lands_at + _MISS_TICKS:
                self._draw_fall(canvas, fall, ticks)

    def _draw_fall(self, canvas: Canvas, fall: Fall, ticks: float) -> None:
        age, size = ticks - fall.lands_at + FALL_TICKS, self._size
        fallen = max(0, (age - _HANG_TICKS) / (FALL_TICKS - _HANG_TICKS))
        y = _HANGS_AT + (self._rim - _LANDS_ABOVE - _HANGS_AT) * fallen
        side = fall.side * (2 * progress(fallen, *_GUST) - 1 if fall.is_blown else 1)
        angle = _SWAY * round(self.world.wave(_SWAY_SECONDS)) if fall.kind is Kind.SOCK else 0
        swell = 1.0
        if fallen > 1:
            swell = round(1 - 0.7 * (ticks - fall.lands_at) / _MISS_TICKS, 1)
        elif fall.lands_at > FALL_TICKS:  # the first is there from the start
            swell = round(progress(age, -2, 4) + 0.2 * arc(progress(age, 2, 8, linear)), 1)
        for player, bowl in enumerate(self.view.bowls):
            at = self._x(player, side), y
            if fall.is_blown and fallen < _GUST[1]:
                canvas.sprite("rush/catch/edge_gust", at, size, stretch=(fall.side, 1))
            if fall != bowl.caught:
                canvas.sprite(f"rush/catch/{fall.kind}", at, size, angle=angle, stretch=swell)

    def _draw_bowls(self, canvas: Canvas) -> None:
        if self.is_judged:
            return
        for player, bowl in enumerate(self.view.bowls):
            at = self._bowl_at(player)
            if bowl.socks:
                canvas.sprite("rush/catch/caught_sock", at, self._size)
            heap = (("rush/catch/cherry", x, y) for x, y in _HEAP[: bowl.cherries])
            canvas.sprites(heap, at, self._heap_size)
            _draw_bowl(canvas, at, self._size, bowl.cherries)

    def _draw_meal(self, canvas: Canvas) -> None:
        if not self.is_judged:
            return
        for kid, bowl, x in zip(self.kids, self.view.bowls, self.columns, strict=True):
            canvas.sprite("rush/catch/cherry", (x, _TALLY_Y - _TALLY_SIZE), self._size)
            canvas.text(str(bowl.cherries), (x, _TALLY_Y), _TALLY_SIZE, colour=PAPER, outline=INK)
            if self._is_eaten and bowl.socks:
                swing = 5 * round(self.world.wave(_SWAY_SECONDS))
                canvas.sprite("rush/catch/worn_sock", kid.mouth, self._sock_size, angle=swing)


def _draw_bowl(canvas: Canvas, at: Vector2, size: float, cherries: int) -> None:
    canvas.sprite("rush/catch/edge_bowl", at, size)
    below = at + Vector2(0, _COUNT_BELOW * size)
    canvas.text(str(cherries), below, round(_COUNT_SIZE * size), colour=PAPER, outline=INK)
