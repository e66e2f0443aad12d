"""A fairground at dusk. Each has a mallet and a tower, with a pie balanced on its top."""

from pygame import Vector2

from game.audio.output import Effect, Mood
from game.graphics.canvas import Canvas
from game.graphics.motion import Script, ease_in, overshoot
from game.kit.flight import Flier
from game.kit.world import Depth
from game.modes.rush.games.skyhigh import acting
from game.modes.rush.games.skyhigh.rules import END, RUNGS, SPEED, Blow, SkyHigh
from game.modes.rush.games.skyhigh.sounds import SkyHighEffect
from game.modes.rush.prizes import Prize, Prizes, getting
from game.modes.rush.skit import COUNTER, Cue, Skit
from game.props.kid import Feeling, Gesture
from game.ui.preview import progress

# From the needle's pivot, at size 1.
LADDER_FOOT, RUNG_HEIGHT, SHELF = -160, 66, -590
DIAL_RADIUS = 112  # to its star and its sock

_FEW = 3  # players, who have room for a full-sized tower beside them
_BESIDE, _ABOVE = Vector2(150, 880), Vector2(0, 664)  # its pivot: from the column, and down
_SIZE_ABOVE, _KID_ASIDE = 0.7, -112
_LARGEST_KID, _LARGEST_UNDER_TOWER = 0.54, 0.38
_PAD = Vector2(70, 8)  # from a kid's base, at size 1
_PROP_SIZE = 1.8  # of the pad and the bang, beside a kid of size 1
_BANG_SECONDS, _CLIMB_SECONDS = 0.22, 0.25
_FALLING_PIE = Flier("rush/shared/pie", 0.4, 0.8, 50, ease_in, turn=180, sponge_size=0.6)
_RISING_STAR = Flier("rush/skyhigh/star", 0.2, size=0.7, ornament=True)
_HINT_PIVOT, _HINT_TOWER = Vector2(-30, 30), Vector2(190, 236)
_HINT_PAD, _HINT_FIST = Vector2(-130, 136), Vector2(-250, 84)
_HINT_TOWER_SIZE, _HINT_MALLET_SIZE = 0.62, 0.42
_HINT_SWEEP, _HINT_RUNG = 0.6, 2  # seconds, and where the hand starts


class SkyhighSkit(Skit[SkyHigh]):
    hint_presses = (0.3, 0.6), (0.9, 1.2), (1.5, 1.8)

    def __init__(self, cue: Cue[SkyHigh]) -> None:
        super().__init__(cue)
        few = len(self.kids) <= _FEW
        self.stand_in_row(COUNTER, _LARGEST_KID if few else _LARGEST_UNDER_TOWER)
        self._size = 1 if few else _SIZE_ABOVE
        self._pivots = [Vector2(x, 0) + (_BESIDE if few else _ABOVE) for x in self.columns]
        self._hands = [self.world.tween(striker.rung) for striker in self.view.strikers]
        self._bangs = [self.world.tween() for _player in self.players]  # 1 as the mallet lands
        self._jolts = [self.world.spring(0.16, 9) for _player in self.players]
        self._sways = [self.world.spring(0.25, 3) for _player in self.players]
        self._toppled: list[int] = []
        for kid, pivot in zip(self.kids, self._pivots, strict=True):
            kid.base.x += _KID_ASIDE * few
            kid.feel(Feeling.DETERMINED)
            kid.look_at(pivot)
        self.on_start()
        self.world.add(self._draw_towers, Depth.BACK)
        self.world.add(self._draw_pads, Depth.FRONT)

    @staticmethod
    def draw_hint(canvas: Canvas, time: float) -> None:
        presses = SkyhighSkit.hint_presses
        rung = _HINT_RUNG + sum(progress(time, down, down + 0.15) for down, _up in presses)
        is_down = any(down <= time <= up for down, up in presses)
        sweeps, into = divmod(time, _HINT_SWEEP)
        # The needle stays on the star for as long as the press, so that the two are seen together.
        needle = 0 if is_down else END * (2 * into / _HINT_SWEEP - 1) * (-1) ** int(sweeps)
        _draw_tower(canvas, _HINT_TOWER, _HINT_TOWER_SIZE, rung)
        _draw_dial(canvas, _HINT_PIVOT, 1, 0, needle, star=0)
        _draw_pad(canvas, _HINT_PAD, 0.7, is_down)
        angle = 90 if is_down else 10
        canvas.sprite("rush/skyhigh/edge_mallet", _HINT_FIST, _HINT_MALLET_SIZE, angle=angle)
        if is_down:
            canvas.sprite("icon/yes", _HINT_PIVOT + Vector2(110, -120), 0.9)

    @property
    def time_left(self) -> float:
        return 1 - self.view.ticks / self.view.last_tick

    def on_start(self) -> None:
        for kid in self.kids:
            kid.perform(acting.READY)

    def on_press(self, player: int) -> None:
        self.kids[player].perform(acting.WHACK)
        self._bangs[player].set(1)
        self._bangs[player].to(0, _BANG_SECONDS)
        self.rumble(player, 0.7)

    def on_tick(self) -> None:
        for player, striker in enumerate(self.view.strikers):
            if striker.swings > self.before.strikers[player].swings:
                self._hands[player].to(striker.rung, _CLIMB_SECONDS, overshoot)
                if striker.blow is Blow.STAR:
                    self._hit(player, striker.rung)
                else:
                    self._bonk(player, striker.blow is Blow.SOCK)

    def punchline(self, prizes: Prizes) -> Script:
        """The hands stay where they are, to show who won."""
        losers = getting(Prize.PIE, prizes)
        for player in losers:
            self._sways[player].kick(16)
            self.kids[player].feel(Feeling.DREAD)
            self.kids[player].look_at(self._shelf(player))
            self.sound(SkyHighEffect.TOPPLE, player)
        yield 0.4
        for player in getting(Prize.CHERRY, prizes):
            self.kids[player].act(Gesture.CHEER)
        self._toppled = losers
        yield from self.throw_pies(losers, self._shelf, _FALLING_PIE)

    def _hit(self, player: int, rung: int) -> None:
        pivot, size, sweep = self._pivots[player], self._size, self.view.sweep
        star = Vector2(0, -DIAL_RADIUS).rotate(sweep.angle_at(sweep.best_tick))
        self.world.fly(_RISING_STAR, pivot + star * size, pivot + _rung_at(rung) * size)
        self._jolts[player].kick(-18)
        self.kids[player].feel(Feeling.TRIUMPH, 0.7)
        self.sound(SkyHighEffect.THWACK, player)
        if rung == RUNGS:
            self.sound(SkyHighEffect.BELL, player)

    def _bonk(self, player: int, hit_sock: bool) -> None:
        self._bangs[player].set(0)
        self.kids[player].perform(acting.BONK)
        self.sound(SkyHighEffect.BONK, player)
        if hit_sock:
            self.kids[player].feel(Feeling.YUCK, 1.2)
            self.sound(Effect.STINK, player)
            self.babble(player, Mood.YUCK)

    def _shelf(self, player: int) -> Vector2:
        return self._pivots[player] + Vector2(self._sways[player].value, SHELF * self._size)

    def _draw_towers(self, canvas: Canvas) -> None:
        view, size, sweep = self.view, self._size, self.view.sweep
        needle, target = self.blend(lambda view: view.needle), sweep.angle_at(sweep.best_tick)
        for player, pivot in enumerate(self._pivots):
            jolt = Vector2(0, self._jolts[player].value)
            _draw_tower(canvas, pivot + jolt, size, self._hands[player].value)
            if player not in self._toppled:
                canvas.sprite("rush/skyhigh/pie", self._shelf(player) + jolt, size)
            star = target if view.has_star(player) and not self.is_judged else None
            sock = target if sweep.has_sock else None
            _draw_dial(canvas, pivot, size, view.terms.balloons[player], needle, star, sock)

    def _draw_pads(self, canvas: Canvas) -> None:
        for kid, bang in zip(self.kids, self._bangs, strict=True):
            size = round(_PROP_SIZE * kid.size, 2)
            _draw_pad(canvas, kid.base + _PAD * kid.size, size, bang.value > 0)


def _rung_at(rung: float) -> Vector2:
    """Its top edge."""
    return Vector2(0, LADDER_FOOT - RUNG_HEIGHT * rung)


def _draw_tower(canvas: Canvas, pivot: Vector2, size: float, rung: float) -> None:
    canvas.sprite("rush/skyhigh/tower", pivot, size)
    for lit in range(min(RUNGS, round(rung))):
        canvas.sprite("rush/skyhigh/rung", pivot + _rung_at(lit + 1) * size, size)
    if round(rung) >= RUNGS:
        canvas.sprite("rush/skyhigh/ringing", pivot, size)
    canvas.sprite("rush/skyhigh/hand", pivot + _rung_at(rung) * size, size)


def _draw_dial(
    canvas: Canvas,
    pivot: Vector2,
    size: float,
    balloons: int,
    needle: float,
    star: int | None,
    sock: int | None = None,
) -> None:
    canvas.sprite("rush/skyhigh/dial", pivot, size)
    if star is not None:
        canvas.sprite(f"rush/skyhigh/target_{balloons}", pivot, size, angle=star)
    if sock is not None:
        canvas.sprite("rush/skyhigh/mould", pivot, size)
        canvas.sprite(f"rush/skyhigh/stench_{balloons}", pivot, size, angle=sock)
        canvas.sprite(
            "rush/skyhigh/sock", pivot + Vector2(0, -DIAL_RADIUS).rotate(sock) * size, size
        )
    # In steps, as the processor makes a picture for each angle.
    canvas.sprite("rush/skyhigh/needle", pivot, size, angle=SPEED / 2 * round(2 * needle / SPEED))


def _draw_pad(canvas: Canvas, at: Vector2, size: float, is_struck: bool) -> None:
    canvas.sprite("rush/skyhigh/worn_bang" if is_struck else "rush/skyhigh/pad", at, size)
