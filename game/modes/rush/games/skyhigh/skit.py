"""A fairground at dusk. Each has a mallet and a tower, with a pie balanced on its top."""

from pygame import Vector2

from game.audio.output import Effect, Mood
from game.graphics.canvas import Canvas
from game.graphics.motion import Script, arc, ease_in, ease_out, overshoot
from game.kit.flight import Flier
from game.kit.world import Depth
from game.modes.rush.games.skyhigh.rules import END, FULL_POWER, LAST_TICK, SWINGS, TOP, SkyHigh
from game.modes.rush.games.skyhigh.sounds import SkyHighEffect
from game.modes.rush.prizes import Prize, Prizes, getting
from game.modes.rush.skit import COUNTER, Cue, Skit
from game.props.kid import Feeling, Gesture
from game.ui.layout import spread
from game.ui.preview import progress

# From the needle's pivot, at size 1.
HAND_LOW, HAND_HIGH, SHELF = -150, -520, -640
DIAL_RADIUS = 104  # to its star and its sock

_FEW = 3  # players, who have room for a full-sized tower beside them
_BESIDE, _ABOVE = Vector2(140, 868), Vector2(0, 650)  # its pivot: from the column, and down
_SIZE_ABOVE, _KID_ASIDE = 0.72, -130
_LARGEST_KID, _LARGEST_UNDER_TOWER = 0.56, 0.42
_FIST = Vector2(170, 250)  # from the face, at size 1
_MALLET_UP, _MALLET_DOWN, _MALLET_SIZE = 0, -80, 1.4
_STRONG = 70
_SWING_PITCH, _SWINGS_DROP = 46, 34
_TURN_STEP = 3  # degrees: the processor makes a picture for each angle
_FALLING_PIE = Flier("rush/shared/pie", 0.4, 0.8, 50, ease_in, turn=180, sponge_size=0.6)
_SPARK = Flier("toy/star", 0.4, rise=60, ornament=True)
_HINT_PIVOT, _HINT_TOWER = Vector2(-110, 80), Vector2(160, 170)
_HINT_TOWER_SIZE = 0.44


class SkyhighSkit(Skit[SkyHigh]):
    art = ("toy/star",)
    hint_presses = ((0.8, 1.0),)

    def __init__(self, cue: Cue[SkyHigh]) -> None:
        super().__init__(cue)
        few = len(self.kids) <= _FEW
        self.stand_in_row(COUNTER, _LARGEST_KID if few else _LARGEST_UNDER_TOWER)
        self._size = 1 if few else _SIZE_ABOVE
        self._pivots = [Vector2(x, 0) + (_BESIDE if few else _ABOVE) for x in self.columns]
        self._hands = [self.world.tween(striker.height) for striker in self.view.strikers]
        self._mallets = [self.world.tween() for _player in self.players]  # 1 is down
        self._sways = [self.world.spring(0.25, 3) for _player in self.players]
        self._toppled: list[int] = []
        self._has_mallets = True
        for kid, pivot in zip(self.kids, self._pivots, strict=True):
            kid.base.x += _KID_ASIDE * few
            kid.feel(Feeling.DETERMINED)
            kid.look_at(pivot)
        self.world.add(self._draw_towers, Depth.BACK)
        self.world.add(self._draw_mallets, Depth.FRONT)

    @staticmethod
    def draw_hint(canvas: Canvas, time: float) -> None:
        ((down, _up),) = SkyhighSkit.hint_presses
        climbed = progress(time, down, down + 0.4, ease_out)
        _draw_tower(canvas, _HINT_TOWER, _HINT_TOWER_SIZE, TOP * climbed)
        _draw_dial(canvas, _HINT_PIVOT, 1.15, 0, 0, -END * (1 - min(1, time / down)))
        if time >= down:
            canvas.sprite("icon/yes", _HINT_PIVOT + Vector2(110, -160), 0.9)

    @property
    def time_left(self) -> float:
        return 1 - self.view.ticks / LAST_TICK

    def on_press(self, player: int) -> None:
        self.world.play(self._swing(player))

    def on_tick(self) -> None:
        for player, striker in enumerate(self.view.strikers):
            if striker.swings > self.before.strikers[player].swings:
                self._climb(player, striker.power)

    def punchline(self, prizes: Prizes) -> Script:
        losers = getting(Prize.PIE, prizes)
        yield 0.2
        self._has_mallets = False
        for player in getting(Prize.CHERRY, prizes):
            self._hands[player].to(TOP + 30, 0.2, ease_in)
            self.kids[player].act(Gesture.CHEER)
            self.sound(SkyHighEffect.BELL, player)
        for player in losers:
            self._sways[player].kick(16)
            self._hands[player].to(0, 0.5, ease_in)
            self.kids[player].feel(Feeling.DREAD)
            self.kids[player].look_at(self._shelf(player))
            self.sound(SkyHighEffect.TOPPLE, player)
        yield 0.3
        self._toppled = losers
        yield from self.throw_pies(losers, self._shelf, _FALLING_PIE)

    def _swing(self, player: int) -> Script:
        self._mallets[player].set(1)
        self.rumble(player)
        yield 0.2
        self._mallets[player].to(0, 0.35)

    def _climb(self, player: int, power: int) -> None:
        kid, pivot = self.kids[player], self._pivots[player]
        self._hands[player].to(self.view.strikers[player].height, 0.35, overshoot)
        self.sound(SkyHighEffect.THWACK if power >= _STRONG else SkyHighEffect.TAP, player)
        if power < 0:
            self.sound(Effect.STINK, player)
            self.babble(player, Mood.YUCK)
        feeling = (
            Feeling.TRIUMPH if power >= _STRONG else Feeling.YUCK if power < 0 else Feeling.WINCE
        )
        kid.feel(feeling, 0.7)
        if power == FULL_POWER:
            for side in (-1, 1):
                self.world.fly(_SPARK, pivot - (0, 70), pivot + Vector2(side * 90, -110))

    def _shelf(self, player: int) -> Vector2:
        return self._pivots[player] + Vector2(self._sways[player].value, SHELF * self._size)

    def _draw_towers(self, canvas: Canvas) -> None:
        view, size = self.view, self._size
        for player, pivot in enumerate(self._pivots):
            _draw_tower(canvas, pivot, size, self._hands[player].value)
            if player not in self._toppled:
                canvas.sprite("rush/skyhigh/pie", self._shelf(player), size)
            dial, needle = view.round_of(player), float(view.needle(player))
            if not (view.is_resting(player) or self.before.is_resting(player)):
                needle = self._smooth_needle(player)
            _draw_dial(
                canvas, pivot, size, view.terms.balloons[player], dial.star, needle, dial.sock
            )
            lamps = spread(pivot + Vector2(0, _SWINGS_DROP * size), SWINGS, _SWING_PITCH * size)
            for at in lamps[view.strikers[player].swings :]:
                canvas.sprite("rush/skyhigh/swing", at, size)

    def _smooth_needle(self, player: int) -> float:
        return self.blend(lambda view: view.needle(player))

    def _draw_mallets(self, canvas: Canvas) -> None:
        for kid, mallet in zip(self.kids, self._mallets, strict=True):
            size = round(min(1, _MALLET_SIZE * kid.size), 2)
            canvas.sprite(
                "rush/skyhigh/pad",
                kid.base - (40 * kid.size, -6),
                size,
                stretch=(1, 1 - 0.4 * (mallet.value > 0.8)),
            )
            if self._has_mallets:
                fist = kid.upright_face + _FIST * kid.size - (0, 20 * arc(mallet.value))
                angle = _MALLET_UP + (_MALLET_DOWN - _MALLET_UP) * round(mallet.value, 1)
                canvas.sprite("rush/skyhigh/worn_mallet", fist, size, angle=angle)
                kid.draw_fist(canvas, fist, 1)


def _draw_tower(canvas: Canvas, pivot: Vector2, size: float, height: float) -> None:
    canvas.sprite("rush/skyhigh/tower", pivot, size)
    lift = HAND_LOW + (HAND_HIGH - HAND_LOW) * height / TOP
    canvas.sprite("rush/skyhigh/hand", pivot + Vector2(0, lift * size), size)


def _draw_dial(
    canvas: Canvas,
    pivot: Vector2,
    size: float,
    balloons: int,
    star: int,
    needle: float,
    sock: int | None = None,
) -> None:
    canvas.sprite("rush/skyhigh/dial", pivot, size)
    canvas.sprite(f"rush/skyhigh/target_{balloons}", pivot, size, angle=star)
    if sock is not None:
        canvas.sprite("rush/skyhigh/sock", pivot, size, angle=sock)
    canvas.sprite("rush/skyhigh/needle", pivot, size, angle=_TURN_STEP * round(needle / _TURN_STEP))
