"""A patisserie. Each slip is piped into your hair, and the worst head is finished as a cake."""

from pygame import Vector2

from game.audio.output import Effect, Mood
from game.graphics.canvas import Canvas
from game.graphics.motion import Script, ease_out
from game.kit import onlookers
from game.kit.flight import Flier
from game.kit.world import Depth
from game.modes.rush.games.band.cakes import (
    CHEF_CAKE_WIDTH,
    HINT_CAKE_WIDTH,
    CakeStand,
    cake_width,
)
from game.modes.rush.games.band.rules import LEAD_TICKS, Band
from game.modes.rush.games.band.sounds import BandEffect
from game.modes.rush.prizes import Prize, Prizes, getting
from game.modes.rush.skit import Cue, Skit
from game.props.kid import Feeling, Gesture

COUNTER = 796  # the edge behind which the kids stand
CHEF_CAKE = CakeStand(Vector2(1090, 398), CHEF_CAKE_WIDTH)
BAG = Vector2(150, 138)  # the tip of the chef's, from the middle of his face

_CAKES_Y, _LARGEST_KID = 876, 0.48
_CHEF_Y, _CHEF_AT_REST = 204, 960
_NOD, _WALK_SECONDS = 20, 0.25
_COVERED_FROM_LEVEL, _COVER_LIFT = 3, 560
# Where each slip lands, from the middle of a face of size 1.
_HAIR = (0, -235), (-128, -195), (128, -195), (-70, -318), (70, -318), (0, -405), (0, -490)
_HAIR_SIZE, _CANDLE_LIFT = 1.7, Vector2(0, -70)
_SLIP = Flier("rush/band/worn_splodge", 0.25, size=0.55, rise=70)
_HINT_CHEF = Vector2(-206, -56)
_HINT_MODEL, _HINT_COPY = (CakeStand(Vector2(66, y), HINT_CAKE_WIDTH) for y in (-84, 76))
_HINT_BEATS = 0, 18, 56
_HINT_START, _HINT_TICK, _HINT_SQUEEZE = 0.3, 0.018, 0.15  # seconds
_HINT_DOWNS = [_HINT_START + _HINT_TICK * beat for beat in _HINT_BEATS]


class BandSkit(Skit[Band]):
    card_y = 362
    hint_presses = tuple((down, down + _HINT_SQUEEZE) for down in _HINT_DOWNS)
    cream_lands = 970, 1070  # clear of the cakes

    def __init__(self, cue: Cue[Band]) -> None:
        super().__init__(cue)
        self.stand_in_row(COUNTER, _LARGEST_KID)
        width = cake_width(len(self.kids))
        self._stands = [CakeStand(Vector2(x, _CAKES_Y), width) for x in self.columns]
        self._hair = [self.view.slips(player) for player in self.players]  # that has landed
        self._candles: list[int] = []
        self._nod = self.world.tween()
        self._stepped_back = self.world.tween(self.view.is_copying)
        self._cover = self.world.tween(self._is_covered)
        self._outburst, self._outburst_until = "", 0.0
        for kid in self.kids:
            kid.feel(Feeling.HOPEFUL)
        self.world.add(self._draw_chef, Depth.BACK)
        self.world.add(self._draw_hair, Depth.FRONT)
        self.world.add(self._draw_copies, Depth.FRONT)

    @staticmethod
    def draw_hint(canvas: Canvas, time: float) -> None:
        ticks = max(0, (time - _HINT_START) / _HINT_TICK)
        _HINT_MODEL.draw_cake(canvas)
        _HINT_COPY.draw_cake(canvas)
        canvas.sprite("rush/band/head_proud", _HINT_CHEF, 0.55)
        for beat, down in zip(_HINT_BEATS, _HINT_DOWNS, strict=True):
            canvas.sprite(
                "rush/band/arrow", _HINT_MODEL.place(beat).lerp(_HINT_COPY.place(beat), 0.5)
            )
            _HINT_MODEL.draw_on_top(canvas, "blob", beat)
            _HINT_COPY.draw_on_top(canvas, "doily_0", beat)
            if time >= down:
                _HINT_COPY.draw_on_top(canvas, "blob", beat)
        squeezed = any(down <= time < up for down, up in BandSkit.hint_presses)
        _HINT_COPY.draw_bag(canvas, ticks, squeezed)
        if time >= BandSkit.hint_presses[-1][1]:
            canvas.sprite("icon/yes", (_HINT_CHEF.x, _HINT_COPY.middle.y), 0.8)

    @property
    def time_left(self) -> float | None:
        start, deadline = self.view.cake.copying_from, self.view.deadline
        if start is None or deadline is None:
            return None
        return (deadline - self.view.ticks) / (deadline - start)

    def on_press(self, player: int) -> None:
        self.sound(BandEffect.PIP, player)
        self.rumble(player, 0.3, 0.06)

    def on_tick(self) -> None:
        view, before = self.view, self.before
        if view.is_copying != before.is_copying:
            self._change_turns()
        if not view.is_copying:
            onlookers.look_at(self.kids, CHEF_CAKE.place(self._chef_ticks()))
            if view.cake.beats and view.cake.beats != before.cake.beats:
                self.sound(BandEffect.TOOT)
                self._nod.set(1)
                self._nod.to(0, 0.2)
        for player in self.players:
            if (slips := view.slips(player)) > before.slips(player):
                self.world.play(self._slip(player, slips))
            elif before.is_piping(player) and view.is_copying and not view.is_piping(player):
                self._finish_copy(player)

    def punchline(self, prizes: Prizes) -> Script:
        losers = getting(Prize.PIE, prizes)
        self._cover.to(0, self.world.glide(0.25))
        self._burst_out("aghast" if losers else "delighted", 1)
        for player, kid in enumerate(self.kids):
            kid.look_at(self._chef_face())
            kid.feel(Feeling.DREAD if player in losers else Feeling.HOPEFUL)
        yield 0.4
        yield from self.throw_pies(losers, lambda player: self._chef_face() + BAG)
        yield 0.3
        self._burst_out("delighted", 60)
        self.sound(BandEffect.KISS)
        self._candles = losers
        if losers:
            self.sound(Effect.POP)
            self.babble(losers[0], Mood.AWW)

    @property
    def _is_covered(self) -> bool:
        view = self.view
        return view.is_copying and not view.over and view.terms.level >= _COVERED_FROM_LEVEL

    def _change_turns(self) -> None:
        is_copying = self.view.is_copying
        self._stepped_back.to(is_copying, self.world.glide(_WALK_SECONDS))
        self._cover.to(self._is_covered, self.world.glide(0.25), ease_out)
        for kid in self.kids:
            kid.feel(Feeling.DETERMINED if is_copying else Feeling.HOPEFUL)
        if is_copying:
            self.sound(BandEffect.BELL)
            for kid, stand in zip(self.kids, self._stands, strict=True):
                kid.act(Gesture.HOP)
                kid.look_at(stand.middle)

    def _slip(self, player: int, slips: int) -> Script:
        kid = self.kids[player]
        self.sound(BandEffect.BLURT, player)
        self._burst_out("aghast", 0.5)
        yield self.world.fly(_SLIP, self._stands[player].middle, self._in_hair(player, slips - 1))
        self._hair[player] = slips
        kid.feel(Feeling.WINCE, 0.5)

    def _finish_copy(self, player: int) -> None:
        if all(self.view.neat_gaps(player, self.view.cake)):
            self.kids[player].feel(Feeling.TRIUMPH, 0.8)
            self.sound(Effect.DING, player)

    def _burst_out(self, face: str, seconds: float) -> None:
        self._outburst, self._outburst_until = face, self.context.time + seconds

    def _now(self) -> float:
        return self.blend(lambda view: view.ticks)

    def _chef_ticks(self) -> float:
        """Since his first blob. He walks steadily, so that a gap in time is a gap on the cake."""
        cake = self.view.cake
        return (cake.copying_from or self._now()) - cake.since - LEAD_TICKS

    def _chef_face(self) -> Vector2:
        piping = CHEF_CAKE.place(self._chef_ticks()).x - BAG.x
        x = piping + (_CHEF_AT_REST - piping) * self._stepped_back.value
        return Vector2(x, _CHEF_Y + _NOD * self._nod.value)

    def _draw_chef(self, canvas: Canvas) -> None:
        at, is_squeezing = self._chef_face(), self._nod.value > 0.3
        if self.view.is_copying:
            is_moved = self.context.time < self._outburst_until
            body, face = "waiting", self._outburst if is_moved else "proud"
        else:
            body, face = "piping", "tooting" if is_squeezing else "intent"
        canvas.sprite("rush/band/chef", (at.x, _CHEF_Y))
        CHEF_CAKE.draw_cake(canvas)
        for beat in self.view.cake.beats:
            CHEF_CAKE.draw_on_top(canvas, "blob", beat)
        canvas.sprite(f"rush/band/arms_{body}", at)
        canvas.sprite(f"rush/band/head_{face}", at)
        if self._cover.value:
            lift = _COVER_LIFT * (1 - self._cover.value)
            canvas.sprite("rush/band/edge_cover", CHEF_CAKE.middle - (0, lift))

    def _in_hair(self, player: int, slip: int) -> Vector2:
        return self.kids[player].face + Vector2(_HAIR[slip]) * self.kids[player].size

    def _draw_hair(self, canvas: Canvas) -> None:
        for player, (kid, slips) in enumerate(zip(self.kids, self._hair, strict=True)):
            size = round(_HAIR_SIZE * kid.size, 2)
            if player in self._candles:
                at = self._in_hair(player, slips - 1) + _CANDLE_LIFT * kid.size
                canvas.sprite("rush/band/worn_candle", at, size)
            for slip in range(slips):
                canvas.sprite("rush/band/worn_swirl", self._in_hair(player, slip), size)

    def _draw_copies(self, canvas: Canvas) -> None:
        view = self.view
        for player, stand in enumerate(self._stands):
            stand.draw_cake(canvas)
            if view.is_copying:
                self._draw_copy(canvas, player, stand)

    def _draw_copy(self, canvas: Canvas, player: int, stand: CakeStand) -> None:
        """A doily shows where each blob belonged. With balloons it is there beforehand."""
        view, presses = self.view, self.view.cake.copies[player]
        blobs = [tick - presses[0] for tick in presses]
        wanted = [0, *(blob + gap for blob, gap in zip(blobs, view.cake.gaps, strict=False))]
        balloons = view.terms.balloons[player]
        for ticks in wanted if balloons or view.over else wanted[: max(1, len(blobs))]:
            stand.draw_on_top(canvas, f"doily_{balloons}", ticks)
        for ticks, is_neat in zip(blobs, [True, *view.neat_gaps(player, view.cake)], strict=False):
            stand.draw_on_top(canvas, "blob" if is_neat else "worn_splodge", ticks)
        if view.is_piping(player) and not view.over:
            along = max(0, self._now() - presses[0]) if presses else 0
            stand.draw_bag(canvas, along, self.down[player])
